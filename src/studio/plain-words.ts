// Faults are worded for someone who has the file open. Studio's users have a form.
import { type JsonObject, type Path, valueAt } from '#contract/json-edit.ts'
import { findLanguage } from '#contract/locales.ts'
import { brandSchema, childSchema, follow, schemaAt } from '#generator/config/schema.ts'
import { keyName } from '#generator/config/wording.ts'
import { capitalised, schemaFor } from './schema.ts'

const QUOTED = /"(?:[^"\\]|\\.)*(?:"|…)/.source
const KEY = /(?<![\w/.-])[a-zA-Z]\w*(?:\.[\w-]+|\[\d+\])*/.source
const TOKEN = new RegExp(`${QUOTED}|${KEY}`, 'g')
const SENTENCE = new RegExp(`(?:${QUOTED}|[^"])+?(?:[.?](?= |$)|$)`, 'g')

/** What is said of a value that no form could have written. */
export const WRONG_KIND = 'is not the kind of value that belongs here.'

/** What is said of a list that has to be given, even if it is empty. */
export const OR_NONE = 'choose “We have none”'

/** Phrases that have a plainer twin. */
const phrases: [RegExp, string][] = [
  [/is .*, which is the wrong kind of value\. (?!Write a whole number).*/s, WRONG_KIND],
  [/which is the wrong kind of value\./, 'which is not a number.'],
  [/is "", which is not .*?\.(?= Write|$)/, 'is empty.'],
  [/which is not after its from, .*?"\./, 'which is not after the start.'],
  [/a web address with no password, query or fragment/, 'a plain web address'],
  [/^Markdown cannot hold/, 'A text cannot hold'],
  [/Give it a src or a file\./, 'Give it "src" or "file".'],
  [/Rule of market "[^"]*" \((.*?)\): "(.*?)\.?" \(.*\)\.$/, 'The rule in $1: $2.'],
  [/, and gateway\.url makes this a live brand/, ', and a live brand needs it'],
  [/Add "(currency|timeZone)" with .*$/, 'Choose one.'],
  [/add "signUpOffer": false to (\S+)\./, 'switch off $1.signUpOffer.'],
  [/write (?:"\w+": \{ "\w+": \[\] \}|\[\]) if/, `${OR_NONE} if`],
  [/, such as (?:"\w+": )?[[{].*?(?:[\]}]|…)(?=\.( |$))/, ''],
  [/(?<=such as )"\w+": /, ''],
  [/(?<=^market is missing.*)Add it.*/, 'Choose one.'],
  [/ Add it\.$| The path is relative to the file that names it\./, ''],
  [/^pages has no (.*?),/, 'There is no page for $1,'],
  [/ as handoffs\.\w+/, ` under “${schemaAt(['handoffs'])['x-label']}”`],
  [
    /^gateway has no url, .*/,
    'Without a platform address this is a demo, and most of these settings do nothing.',
  ],
  [/ market "[^"]*" has no single one for a live brand/, ' the market has no single one'],
  [/^The gateway at /, 'The platform at '],
  [/^messages\.\S+/, 'This text'],
  [/(?<=^[^"]*) is true\b/, ' is on'],
  [/(?<=^[^"]*) is false\b/, ' is off'],
]

const labelsAt = (...path: Path) => schemaAt(path)['x-labels']
const languages = labelsAt('defaultLanguage') ?? {}

interface Key {
  name: string
  /** The names of the values that it takes. */
  choices?: Record<string, string>
}

/** A key by its label and the item that it is in, such as `“Link” in banner 2`. */
function keyInWords(path: Path, config: JsonObject): Key | undefined {
  let schema = follow(brandSchema)
  let [name, item] = ['', '']
  for (const [depth, step] of path.entries()) {
    const parent = schemaFor(schema, valueAt(config, path.slice(0, depth)))
    const child = childSchema(parent, step)
    const language = languages[findLanguage(String(step)) ?? '']
    if (!child && !language) return undefined
    schema = follow(child ?? {})
    const label = schema['x-label']
    if (typeof step === 'number') name = item = `${label} ${step + 1}${item && ` of ${item}`}`
    else if (parent.properties?.[step]) name = `“${label}”${item && ` in ${item}`}`
    else if (language && label !== 'page') name = name ? `${name} (${language})` : language
    else
      name =
        item = `the ${label ?? 'entry'} “${follow(parent.propertyNames ?? {})['x-labels']?.[step] ?? step}”`
  }
  const value = follow(schema.items ?? schema)
  return { name, choices: follow(value.then ?? value)['x-labels'] }
}

const stepsOf = (key: string): Path =>
  key.split(/\.|(?=\[)/).map((step) => (step.startsWith('[') ? Number(step.slice(1, -1)) : step))

/** The names of the keys that a message may quote: those beside its subject, and those inside it. */
function keysNear(path: Path): Record<string, string> {
  const keys = [path.slice(0, -1), path].flatMap((it) =>
    Object.entries(schemaAt(it).properties ?? {}),
  )
  return Object.fromEntries(keys.map(([key, schema]) => [key, follow(schema)['x-label'] ?? key]))
}

/**
 * A fault's message with labels for its keys and codes, and without its examples of JSON. With a
 * `path` it is for showing at that field, which it then calls "This".
 */
export function inPlainWords(message: string, config: JsonObject, path?: Path): string {
  const choices = new Map<string, string>()
  const learn = (labels = {}) => {
    for (const [value, label] of Object.entries<string>(labels)) choices.set(value, label)
  }
  learn(labelsAt('categories', 0))
  if (/\btool\b|the required "/.test(message)) learn(labelsAt('gateway', 'tools', 0))
  if (message.startsWith('pages has no')) learn(schemaAt(['pages']).propertyNames?.['x-labels'])
  const near = new Map(Object.entries(path ? keysNear(path) : {}))

  function translate(token: string, at: number, whole: string): string {
    const [before, after] = [whole.slice(0, at), whole.slice(at + token.length)]
    if (token.startsWith('"')) {
      const text = token.slice(1).replace(/"$/, '')
      const language = /^[A-Z-]+$/.test(text) ? languages[findLanguage(text) ?? ''] : undefined
      // What follows "is" or "has" is the user's own value, and not a key.
      const key = /\b(is|has|names) $/.test(before) ? undefined : near.get(text)
      return `“${choices.get(text) ?? key ?? language ?? text}”`
    }
    if (/^(slug|route)$/.test(token)) return token === 'slug' ? 'address' : 'screen'
    if (after.startsWith(' (#'))
      return keyInWords(['theme', 'tokens', 'dark', token], config)?.name ?? token
    // Further on, a word such as "pages" is only English.
    if (at > 0 && /^[a-z]+$/.test(token)) return token
    const key = keyInWords(stepsOf(token), config) ?? keyInWords(['features', token], config)
    learn(key?.choices)
    return key?.name ?? token
  }

  let reworded = phrases.reduce((text, [old, plain]) => text.replace(old, plain), message)
  // A name of the user's, such as a redirect's, may have any character.
  if (path?.length && reworded.startsWith(`${keyName(path)} `)) {
    learn(keyInWords(path, config)?.choices)
    reworded = `This${reworded.slice(keyName(path).length)}`
  }
  const [first = reworded, ...rest] = reworded.match(SENTENCE) ?? []
  const isForTheFile = (sentence: string) =>
    /"\w+": |[[{] |\["|\b(docs|schemas|src)\//.test(sentence)
  const kept = [first, ...rest.filter((it) => !isForTheFile(it))].join('')
  return kept.replace(TOKEN, translate).replace(/^[a-z]+ /, capitalised)
}
