import { join } from 'node:path'
import { featureModules } from '#integration/feature-modules.ts'
import { icons } from '#integration/icons.ts'
import { packageRoot } from '#integration/paths.ts'

const scripts = new Map<string, Promise<string>>()

async function bundle(entry: string): Promise<string> {
  const { build } = await import('rolldown')
  const { output } = await build({
    input: join(packageRoot, 'src/studio', entry),
    tsconfig: false,
    transform: { jsx: 'react-jsx', define: { 'process.env.NODE_ENV': '"production"' } },
    plugins: [icons(), featureModules()],
    output: { minify: true },
    write: false,
  })
  return output[0].code
}

/** One of Studio's scripts, bundled in memory when first asked for, so no build ever holds it. */
export function studioScript(entry: 'main.tsx' | 'frame.ts'): Promise<string> {
  const script = scripts.get(entry) ?? bundle(entry)
  scripts.set(entry, script)
  return script
}

export async function studioStyles(): Promise<string> {
  const { bundle } = await import('lightningcss')
  return bundle({ filename: join(packageRoot, 'src/studio/studio.css') }).code.toString()
}
