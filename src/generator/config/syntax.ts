import { createScanner, type ParseError, printParseErrorCode } from 'jsonc-parser'
import { errorAt, type Fault, type Place } from './fault.ts'
import { quote } from './wording.ts'

const MAX_DEPTH = 32
const ODD_SPACES = /[\p{Zs}\u200b-\u200f\u2060\ufeff\f\v]/gu
const CURLY_QUOTE = /[“”„‟‘’«»＂]/

type Locate = (offset: number) => Place

/**
 * A flat pass before the recursive parser: it refuses deep nesting, finds curly quotes, and
 * blanks the odd spaces that chat apps put between values. Offsets stay as they were.
 */
export function prescan(text: string, locate: Locate): { text: string; faults: Fault[] } {
  const scanner = createScanner(text)
  const curly = new Map<Place['line'], Fault>()
  let [clean, depth] = ['', 0]
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const offset = scanner.getTokenOffset()
    const token = text.slice(offset, scanner.getPosition())
    if (token === '}' || token === ']') depth = Math.max(0, depth - 1)
    if ((token === '{' || token === '[') && ++depth > MAX_DEPTH) {
      const message = `This is nested more than ${MAX_DEPTH} levels deep. No setting needs that.`
      return { text, faults: [errorAt(locate(offset), message)] }
    }
    const prose = token.startsWith('/') || (token.startsWith('"') && !scanner.getTokenError())
    clean += prose ? token : token.replace(ODD_SPACES, ' ')
    const mark = prose ? null : CURLY_QUOTE.exec(token)
    if (!mark) continue
    const at = locate(offset + mark.index)
    const message = `${mark[0]} is a curly quote. Use straight quotes (") around keys and text.`
    if (!curly.has(at.line)) curly.set(at.line, errorAt(at, message))
  }
  return { text: clean, faults: [...curly.values()] }
}

function explainSymbol(found: string): string {
  if (found.startsWith("'")) return 'JSON has no single quotes. Use double quotes (").'
  if (/^(true|false|null)$/i.test(found)) return `Write ${found} in lower case.`
  if (found.startsWith('`')) return 'This is a Markdown code fence. Remove the line.'
  if (/^(<{7}|={7}|>{7})/.test(found)) return 'This is a merge conflict from git. Keep one side.'
  const narrow = found.charAt(0).normalize('NFKC')
  if (/[,:[\]{}]/.test(narrow)) return `${found[0]} is a full-width mark. Type ${quote(narrow)}.`
  return `${quote(found)} is not JSON. Put keys and text in double quotes, and comments after //.`
}

const BACKSLASH = 'This text has a stray backslash. Write "/" in paths, or "\\\\" for a backslash.'

const explanations: Record<string, string> = {
  CommaExpected: 'A comma is missing before this. Add one after the previous value.',
  ColonExpected: 'A colon is missing before this. Add one after the key.',
  PropertyNameExpected: 'A key in double quotes should come here. Look for a doubled comma.',
  ValueExpected: 'A value is missing here. Add one, or remove its key or comma.',
  CloseBraceExpected: 'A "{" is never closed. Add the missing "}".',
  CloseBracketExpected: 'A "[" is never closed. Add the missing "]".',
  EndOfFileExpected: 'This comes after the closing "}". Remove it, or a "}" that comes too early.',
  UnexpectedEndOfComment: 'This comment is never closed. Add "*/".',
  UnexpectedEndOfString: 'This text is not closed on its line. Add the missing double quote.',
  InvalidEscapeCharacter: BACKSLASH,
  InvalidUnicode: BACKSLASH,
  InvalidCharacter: 'This text holds a tab or another control character. Remove it.',
}

/** Every missing comma up to the first other error, after which the parser is only guessing. */
export function syntaxFaults(text: string, errors: ParseError[], locate: Locate): Fault[] {
  const faults: Fault[] = []
  for (const { error, offset, length } of errors) {
    const code = printParseErrorCode(error)
    const found = text.slice(offset, offset + length)
    const splitsNumber = /\d/.test(text[offset - 1] ?? '') && /^\d/.test(found)
    const message = splitsNumber
      ? 'A number cannot start with 0. Drop the zero, or put a code in double quotes.'
      : (explanations[code] ?? explainSymbol(found))
    faults.push(errorAt(locate(offset), message))
    if (code !== 'CommaExpected') break
  }
  return faults
}
