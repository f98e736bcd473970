// What can be wrong with a language's messages. Each function takes flat tables and gives sentences.
export const plural = /_(zero|one|two|few|many|other)$/
const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort()

/** Names and codes that no language translates. */
const untranslatable = /\{\{.*?\}\}|\b(Facebook|WhatsApp|WeChat|Zalo|[A-Z]+)\b/g
const hasWords = (text) => /[A-Za-z]{3}/.test(text.replace(untranslatable, ''))

/** Each key that the language needs, with the English that it stands for. */
function wanted(language, english) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
  return Object.keys(english).flatMap((key) => {
    if (!plural.test(key)) return [[key, english[key]]]
    const stem = key.replace(plural, '')
    return forms.map((form) => [
      `${stem}_${form}`,
      english[`${stem}_${form}`] ?? english[`${stem}_other`],
    ])
  })
}

/** `loanwords` are the texts that this language writes just as English does. */
export function languageFaults(language, own, english, loanwords = []) {
  const expected = new Map(wanted(language, english))
  const faults = Object.keys(own).flatMap((key) =>
    expected.has(key) ? [] : `${key} is not a message of this language`,
  )
  for (const [key, source] of expected) {
    const text = own[key]
    if (typeof text !== 'string') faults.push(`${key} is missing`)
    else if (!text.trim()) faults.push(`${key} is empty`)
    else {
      // "One day" and "two days" can be single words.
      const needed = (list) =>
        list.filter((name) => name !== '{{count}}' || !/_(zero|one|two)$/.test(key)).join(' ')
      const [has, needs] = [text, source].map((each) => needed(placeholders(each)))
      if (has !== needs) faults.push(`${key} has the placeholders [${has}], not [${needs}]`)
      if (language !== 'en' && text === source && hasWords(text) && !loanwords.includes(text)) {
        faults.push(`${key} is still English: ${text}`)
      }
    }
  }
  return faults
}

/** The fixed starts of the keys that a source builds in templates. */
export const keyStarts = (source) => source.match(/(?<=`)[a-z]+\.[\w.-]*(?=\$\{)/g) ?? []

/** A key is used if the source spells it, or starts it in a template, or knows its error code. */
export function unusedFaults(english, source) {
  const starts = keyStarts(source)
  const isUsed = (key) =>
    source.includes(key.split('.error.')[1] ?? `'${key.replace(plural, '')}'`) ||
    starts.some((start) => key.startsWith(start))
  return Object.keys(english).flatMap((key) => (isUsed(key) ? [] : `${key} is never used`))
}
