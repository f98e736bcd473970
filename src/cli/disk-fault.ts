import { InputError } from '#contract/input-error.ts'

/** By Node's code, or by the system's words, which is how the bundler reports them. */
const causes: [RegExp, string][] = [
  [/ENOSPC|no space left/i, 'The disk is full. Free some room, or choose another --out.'],
  [/EDQUOT|quota exceeded/i, 'The disk quota is used up. Free some room, or choose another --out.'],
  [/EFBIG|file too large/i, 'A file is over this account’s size limit. Raise it with ulimit -f.'],
  [/EROFS|read-only file system/i, 'The disk is read-only. Choose another --out.'],
  [/EACCES|permission denied/i, 'Permission was refused. Grant it, or choose another --out.'],
]

/** A failure that is the disk's, as a message without a stack. Any other comes back as it is. */
export function explainDisk(error: unknown, out: string): unknown {
  // Clearing up can fail for the same reason as the build.
  if (error instanceof SuppressedError) return explainDisk(error.suppressed, out)
  if (!(error instanceof Error) || error instanceof InputError) return error
  for (const [sign, cause] of causes) {
    const line = error.message.split('\n').find((text) => sign.test(text))
    if (line) return new InputError(`${cause}\n  ${line.trim()}\nNothing in ${out} was changed.`)
  }
  return error
}
