import { readFile, stat } from 'node:fs/promises'
import { InputError } from '#contract/input-error.ts'
import { isWorkbook, savedText } from '#contract/spreadsheet.ts'
import { faultsError } from './rows.ts'

const maxMegabytes = 64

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
  if (isWorkbook(bytes)) {
    throw new InputError(`${file}  is a workbook or an archive. Save it as "CSV UTF-8".`)
  }
  const text = savedText(bytes, encoding)
  if (typeof text === 'string') return text
  const labels = text.isWide ? 'utf-16le' : codePages
  const ways = `Save the file as "CSV UTF-8" (JSON as UTF-8), or name its encoding with --encoding, such as ${labels}.`
  throw faultsError(file, [{ line: text.line, message: `${text.cause} ${ways}` }])
}
