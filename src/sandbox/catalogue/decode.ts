import { InputError } from '#contract/input-error.ts'

function utf16Of(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return undefined
}

/** A file's text with `\n` line ends, from any encoding that spreadsheets and Notepad write. */
export function decode(bytes: Uint8Array, file: string): string {
  let text: string
  try {
    text = new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Excel's plain "CSV" on Western Windows. Such text is next to never valid UTF-8.
    text = new TextDecoder('windows-1252').decode(bytes)
  }
  // A NUL alone is padding that fixed-width exports leave.
  if (text.includes('\0') && text.includes('\x01')) {
    throw new InputError(`${file}  is a workbook or other binary file. Save it as "CSV UTF-8".`)
  }
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
}
