import { join } from 'node:path'
import { openFile } from '#cli/edit/open-file.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

export function readUpload({ staging }: Studio, upload: string): Buffer {
  const isId = /^[\da-f]{32}\.\w+$/.test(upload)
  const bytes = isId && openFile(join(staging.folder, 'uploads', upload)).bytes
  if (bytes) return bytes
  throw new Refused(404, 'Studio was restarted since a file was chosen. Choose the file again.')
}
