import { mkdir, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import { InputError } from '#contract/input-error.ts'

/** Finds out before a long run, not after it, that a result cannot be written. */
export async function prepareOutput(file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true })
    await (await open(file, 'a')).close()
  } catch (error) {
    throw new InputError(`Cannot write the file ${file}: ${(error as Error).message}`)
  }
}
