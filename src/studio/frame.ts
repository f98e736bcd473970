// Runs on a brand's own origin, between Studio and the site.
import type { FrameState } from '#contract/studio.ts'

const frame = document.querySelector('iframe')
let state: FrameState | undefined

function dress(): void {
  const site = frame?.contentDocument
  // While a page is loading there may be no head yet, and `load` will call again.
  if (!site?.head || !state) return
  const root = site.documentElement
  // For this frame only: nothing is stored, so the site opened in a tab still asks.
  root.toggleAttribute('data-adult', true)
  site.querySelector<HTMLDialogElement>('#age-gate')?.close()
  root.dataset.theme = state.scheme
  root.dataset.builtPreset ??= root.dataset.preset
  root.dataset.preset = state.draft?.preset ?? root.dataset.builtPreset
  const style = site.getElementById('studio-draft') ?? site.createElement('style')
  Object.assign(style, { id: 'studio-draft', textContent: state.draft?.css ?? '' })
  site.head.append(style)
}

frame?.addEventListener('load', dress)

addEventListener('message', ({ source, data }: MessageEvent<FrameState>) => {
  if (source !== parent || !data.path.startsWith('/m/')) return
  if (data.path !== state?.path) frame?.contentWindow?.location.replace(data.path)
  state = data
  dress()
})

try {
  sessionStorage.setItem('popupsSeen', '["A","B"]')
} catch {
  // Then home's popup shows, as it does for a player.
}
