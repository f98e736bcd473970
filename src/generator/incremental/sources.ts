import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { packageRoot } from '#integration/paths.ts'
import { digestIfAny, fileDigest, listFiles } from './tree.ts'

const sourceFolders = ['src', 'public', 'schemas']
const sourceFiles = ['package.json', 'tsconfig.json']
const lockFiles = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock']

/** A checkout's own lock file, or that of the project which installed this package. */
function nearestLocks(folder: string): string[] {
  const found = lockFiles.map((name) => join(folder, name)).filter((file) => existsSync(file))
  return found.length > 0 || dirname(folder) === folder ? found : nearestLocks(dirname(folder))
}

/** What every brand's output depends on: this package, its dependencies and the runtime. */
export function sourcesKey(root = packageRoot): string {
  const paths = [...sourceFiles, ...sourceFolders.flatMap((name) => listFiles(root, `${name}/`))]
  return hash(
    'sha256',
    JSON.stringify([
      paths.map((path) => [path, digestIfAny(join(root, path))]),
      nearestLocks(resolve(root)).map(fileDigest),
      // Node brings the compressors and the locale data.
      [process.versions, process.platform, process.arch],
    ]),
  )
}
