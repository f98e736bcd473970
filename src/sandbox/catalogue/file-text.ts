import { readFile, stat } from 'node:fs/promises'
import { decode } from '#contract/decode.ts'
import { InputError } from '#contract/input-error.ts'
import { faultsError } from './rows.ts'

const maxMegabytes = 64

/** How .xlsx, .ods and .xls files start. */
const workbookStarts = ['504b0304', 'd0cf11e0']

/** What Excel's plain "CSV" is on Chinese, Japanese, Thai, Vietnamese and Western Windows. */
export const codePages = 'gbk, big5, shift_jis, windows-874, windows-1258 or windows-1252'

async function readBytes(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size > maxMegabytes * 2 ** 20) {
      throw new InputError(`${file}  is over ${maxMegabytes} MB. Remove columns or games.`)
    }
    return await readFile(file)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (!code) throw error
    const cause =
      { ENOENT: 'does not exist', EISDIR: 'is a folder' }[code] ?? `cannot be read (${code})`
    throw new InputError(`${file}  ${cause}. Give --games the path of a CSV or JSON file.`)
  }
}

/** A games file's text, with `\n` line ends. */
export async function readText(file: string, encoding?: string): Promise<string> {
  const bytes = await readBytes(file)
  if (workbookStarts.includes(bytes.toString('hex', 0, 4))) {
    throw new InputError(`${file}  is a workbook or an archive. Save it as "CSV UTF-8".`)
  }
  function refusal(line: number, cause: string, labels: string): InputError {
    const ways = `Save the file as "CSV UTF-8" (JSON as UTF-8), or name its encoding with --encoding, such as ${labels}.`
    return faultsError(file, [{ line, message: `${cause} ${ways}` }])
  }
  const text = decode(bytes, encoding)
  if (typeof text !== 'string') {
    throw refusal(text.line, `This line is not ${text.encoding.toUpperCase()} text.`, codePages)
  }
  // Such bytes are valid UTF-8. A NUL alone is padding that fixed-width exports leave.
  if (/([a-z]\0+){3}/i.test(text)) {
    const cause = 'Zero bytes stand between the letters, as in UTF-16 with no byte-order mark.'
    throw refusal(1, cause, 'utf-16le')
  }
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
}
