import { existsSync } from 'node:fs'
import { unescape as decode } from 'node:querystring'
import { transform, type Url, type Visitor, type Warning } from 'lightningcss'
import { CssSyntaxError, parse, type Root } from 'postcss'
import { errorAt, type Fault, type Place, warningAt } from '#generator/config/fault.ts'
import { pathOrPackage, whyMissing } from '#generator/config/paths.ts'
import { readText } from '#generator/config/text.ts'
import { quote } from '#generator/config/wording.ts'

/** A file that an `@import` or a `url()` names. */
export interface Reference {
  name: string
  file: string
  at: Place
}

export interface Sheet {
  text: string
  root: Root
  /** Its pictures and fonts, by what is written in `url()`. */
  assets: Map<string, Reference>
}

/** What is wrong with a stylesheet, from either parser. */
export function syntaxFault(error: unknown, file: string): Fault {
  if (error instanceof CssSyntaxError) {
    const { line, column, reason } = error
    return errorAt({ file, line, column }, `This is not valid CSS. ${reason}.`)
  }
  const { loc, message } = error as Partial<Warning>
  const at = { file, line: loc?.line ?? 1, column: loc?.column ?? 1 }
  return errorAt(at, `This is not valid CSS. ${message}.`)
}

export const fileAt = (address: string, from: string) =>
  pathOrPackage({ file: from }, decode(address.replace(/[?#].*/, '')))

/** Meets every address of a picture or font, and puts what `replace` gives in its place. */
export function urlVisitor(replace: (given: Url) => string | undefined): Visitor<never> {
  const visit = (given: Url) => ({ ...given, url: replace(given) ?? given.url })
  return {
    Url: visit,
    Image(image) {
      if (image.type !== 'image-set') return undefined
      for (const { image: option } of image.value.options) {
        if (option.type === 'url') option.value = visit(option.value)
      }
      return image
    },
  }
}

/** Its own content, or a place in the page, such as a filter's. */
const isInline = (address: string) => /^(data:image\/|#|$)/i.test(address)

async function whyUnusable({ name, file, at }: Reference): Promise<string | undefined> {
  const fix = 'Save the file with the brand, and give its path from this stylesheet.'
  if (/^data:/i.test(name)) return `but only a picture can be embedded. ${fix}`
  if (/^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(name)) return `which is on another site. ${fix}`
  if (name.startsWith('/') && !existsSync(file)) return `which is an address, not a file. ${fix}`
  return whyMissing(at, name, file)
}

async function readCss(file: string): Promise<string | Fault> {
  const [extension] = /\.(s[ac]ss|less|styl)$/i.exec(file) ?? []
  if (!extension) return readText(file)
  const message = `A ${extension} file is not CSS. Compile it, and name the .css file.`
  return errorAt({ file, line: 1, column: 1 }, message)
}

/** A stylesheet and those that it imports, by path, with the faults of them all. */
export async function readSheets(entry: string) {
  const sheets = new Map<string, Sheet>()
  const faults: Fault[] = []
  /** Each file, with those that it imports. */
  const files = new Map<string, string[]>([[entry, []]])
  const leadsTo = (from: string, to: string): boolean =>
    from === to || !!files.get(from)?.some((next) => leadsTo(next, to))
  for (const [file, imported] of files) {
    const text = await readCss(file)
    if (typeof text !== 'string') {
      faults.push(text)
      continue
    }
    const named: [isImport: boolean, name: string, line: number, column: number][] = []
    const assets: Sheet['assets'] = new Map()
    try {
      // Like a browser, Lightning CSS forgives a missing brace or semicolon and loses what follows.
      sheets.set(file, { text, root: parse(text, { from: file, map: false }), assets })
      const { warnings } = transform({
        filename: file,
        code: Buffer.from(text),
        visitor: {
          Rule: {
            import: ({ value: { url, loc } }) =>
              void named.push([true, url, loc.line + 1, loc.column]),
          },
          ...urlVisitor(({ url, loc }) => void named.push([false, url, loc.line, loc.column])),
        },
      })
      for (const { loc, message } of warnings) {
        faults.push(warningAt({ file, line: loc.line, column: loc.column }, `${message}.`))
      }
    } catch (error) {
      faults.push(syntaxFault(error, file))
    }
    for (const [isImport, name, line, column] of named) {
      if (!isImport && isInline(name)) continue
      const reference = { name, file: fileAt(name, file), at: { file, line, column } }
      const isLoop = isImport && leadsTo(reference.file, file)
      const why = isLoop
        ? 'which leads back to this file. Remove it.'
        : await whyUnusable(reference)
      const subject = `${isImport ? '@import' : 'url()'} names ${quote(name)}`
      if (why) faults.push(errorAt(reference.at, `${subject}, ${why}`))
      else if (!isImport) assets.set(name, reference)
      else {
        imported.push(reference.file)
        if (!files.has(reference.file)) files.set(reference.file, [])
      }
    }
  }
  return { sheets, faults }
}
