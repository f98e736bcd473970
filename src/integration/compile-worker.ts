import { join } from 'node:path'
import { build } from 'vite'
import { packageRoot } from './paths.ts'

/** The service worker's code, which holds no brand data. A classic script, which all browsers take. */
export async function compileWorker(): Promise<string> {
  const result = await build({
    root: packageRoot,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    css: { postcss: {} },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: join(packageRoot, 'src/worker/main.ts'), formats: ['iife'], name: 'worker' },
    },
  })
  const [bundle] = [result].flat()
  if (!bundle || !('output' in bundle)) throw new Error('The service worker did not compile.')
  return bundle.output[0].code
}
