import { InputError } from '#contract/input-error.ts'
import { errorAt, type Fault, formatFault, type Place } from '#generator/config/fault.ts'
import { placesIn, readText } from '#generator/config/text.ts'
import { quote } from '#generator/config/wording.ts'

/** Why a component cannot be bundled, at its place in the operator's files. */
export class BundleError extends InputError {
  readonly fault: Fault

  constructor(fault: Fault) {
    super(formatFault(fault))
    this.fault = fault
  }
}

/** How the parts of one bundling find files. */
export interface Sources {
  /** Every file that has been read. */
  files: Set<string>
  /** The file that a stylesheet names. It throws a `BundleError` if there is none. */
  resolve(name: string, from: string): Promise<string>
  /** Where a picture or a font will be on the site. */
  addressOf(file: string): Promise<string>
}

export async function readSource(file: string, { files }: Sources): Promise<string> {
  files.add(file)
  const text = await readText(file)
  if (typeof text !== 'string') throw new BundleError(text)
  return text
}

/** An error about an import, at the place where `importer` spells it. */
export async function importError(name: string, importer: string, problem: string) {
  const text = await readText(importer)
  const marks = ["'", '"', '(']
    .map((mark) => `${text}`.indexOf(mark + name))
    .filter((it) => it >= 0)
  const at: Place =
    typeof text === 'string' && marks.length > 0
      ? placesIn(importer, text)(Math.min(...marks))
      : { file: importer }
  return new BundleError(errorAt(at, `The component imports ${quote(name)}, ${problem}`))
}
