import type { SSRLoadedRendererValue } from 'astro'
import { type ComponentType, createElement } from 'react'
import { renderToReadableStream } from 'react-dom/server'
import type { Factory, HostProps, IslandProps } from '#contract/component.ts'
import type { Page } from '#contract/page.ts'
import { page } from '#core/page.ts'
import { componentAttributes } from './astro-internals.ts'
import { type ComponentFault, faultOf, inNewRealm } from './component-realm.ts'

const PATIENCE_SECONDS = 10

/** Each page starts with fresh modules, which the components on it share as they do in a browser. */
const pages = new WeakMap<Page, { factories: Map<string, Factory>; count: number }>()

const inlineScript = /<script(?![^>]* (src=|type="application\/(ld\+)?json"))/i

/** Its `cause` survives the way out of a thread. */
function located(fault: ComponentFault): Error {
  const place = [fault.file, fault.line, fault.column].filter(Boolean).join(':')
  const error = new Error(`${place}  ${fault.message}`, { cause: { componentFault: fault } })
  return Object.assign(error, { stack: error.message })
}

async function render(Host: ComponentType<HostProps>, props: HostProps, identifierPrefix: string) {
  const errors: unknown[] = []
  const patience = new AbortController()
  const late = new Error(`it was still waiting for something after ${PATIENCE_SECONDS} seconds`)
  const timer = setTimeout(() => patience.abort(late), PATIENCE_SECONDS * 1000)
  try {
    const stream = await renderToReadableStream(createElement(Host, props), {
      identifierPrefix,
      // What is streamed is put in its place by an inline script, which the policy would block.
      progressiveChunkSize: Infinity,
      signal: patience.signal,
      onError: (error) => void errors.push(error),
    })
    await stream.allReady
    if (errors.length > 0) throw errors[0]
    return await new Response(stream).text()
  } finally {
    clearTimeout(timer)
  }
}

/** Renders a brand's own component, for component-client.ts to hydrate. */
export default {
  name: 'lobbykit-component',
  check: async (_, props) => typeof props.server === 'function',
  async renderToStaticMarkup(Host, given) {
    const props = given as IslandProps
    const { site, route, slug } = page()
    const state = pages.get(page()) ?? { factories: new Map<string, Factory>(), count: 0 }
    pages.set(page(), state)
    const bundle = props.server()
    const factory = state.factories.get(props.script) ?? inNewRealm(bundle)
    state.factories.set(props.script, factory)
    const prefix = `c${state.count++}`

    const html = await render(Host, { ...props, factory }, prefix).catch((error: unknown) => {
      const where = `on the page "${slug ?? route}" of ${site.brand.name} (${site.language})`
      throw located(faultOf(bundle, error, where))
    })
    if (inlineScript.test(html)) {
      const message =
        'The component renders an inline script, which the Content-Security-Policy would block. Run that code in useEffect, and give a form onSubmit in place of a function as its action.'
      throw located({ file: bundle.file, message })
    }
    return {
      html,
      attrs: { ...componentAttributes(prefix), 'data-component-script': props.script },
    }
  },
} satisfies SSRLoadedRendererValue
