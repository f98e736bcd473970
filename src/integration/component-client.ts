import type { ComponentType } from 'react'
import type { IslandProps } from '#contract/component.ts'
import { loadAllMessages } from '#core/i18n.ts'
import hydrate from './island-client.tsx'

/**
 * Fetches a brand's own component, and then hydrates it as any other island. If it does not arrive,
 * its HTML stays as it was built, with links that work.
 */
export default (island: HTMLElement) => async (Host: ComponentType<object>, props: IslandProps) => {
  try {
    const [{ default: factory }] = await Promise.all([
      import(/* @vite-ignore */ props.script),
      props.catalogue && loadAllMessages(),
    ])
    const isOffer = !!island.closest('[data-for=marketing]')
    if (island.isConnected) hydrate(island)(Host, { ...props, factory, isOffer })
  } catch (error) {
    reportError(error)
  }
}
