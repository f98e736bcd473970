import type { OwnComponent } from '#contract/component.ts'
import { bundleComponent, componentFiles } from '#generator/component/bundle.ts'
import { BundleError } from '#generator/component/fault.ts'
import { isScript } from '#generator/component/imports.ts'
import { importFaults } from '#generator/component/try-import.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import { assetsFolder } from '#integration/paths.ts'
import type { FileHandler, Shipping } from './files.ts'
import { oncePerBuild } from './once.ts'

/** Pictures and fonts go the way of those in `theme.css`. Its libraries are slow to load. */
const stylesheets = () => import('#generator/theme/stylesheet.ts')

async function ship(file: string, shipping: Shipping): Promise<OwnComponent> {
  const { script, css, parts, server } = await bundleComponent(file, async (asset) => {
    const address = await (await stylesheets()).addressOf(asset, shipping)
    if (address.startsWith('data:')) return address
    return `${shipping.brand.assetHost ?? ''}/${assetsFolder}/${address}`
  })
  return {
    script: shipping.add('component', 'js', script),
    // It goes inside a <style> element, which these characters would end.
    css: css && `@layer component{${css.replace(/<\/(style)/gi, '<\\/$1')}}`,
    parts,
    server,
  }
}

/** A brand's own React component. */
export const handler: FileHandler = {
  async check({ path, name, file }, draft) {
    if (!isScript(file)) {
      const problem = 'which is not a script. Name a .tsx, .jsx, .ts or .js file.'
      return [draft.error(path, `${keyName(path)} names ${quote(name)}, ${problem}`)]
    }
    const key = [...path.slice(0, -1), 'props', 'key']
    if (draft.has(key)) {
      const problem = 'would not arrive, since React keeps "key" for itself. Rename it.'
      return [draft.error(key, `${keyName(key)} ${problem}`)]
    }
    try {
      const { server, assets } = await bundleComponent(file)
      const faults = await importFaults(server)
      for (const asset of assets) {
        faults.push(...(await (await stylesheets()).assetFaults(asset, 'The component')))
      }
      return faults
    } catch (error) {
      if (error instanceof BundleError) return [error.fault]
      throw error
    }
  },
  imports: componentFiles,
  ship: oncePerBuild(ship),
}
