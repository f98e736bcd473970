import { root } from './stored.ts'

const release = (element?: Element | null) => element?.removeAttribute('aria-busy')

function letGoIfBroken(): void {
  if (!root.hasAttribute('data-broken')) return
  for (const held of document.querySelectorAll('[data-holds][aria-busy],button[aria-busy]')) {
    release(held)
    // To the notice that says so.
    scrollTo(0, 0)
  }
}

function hold(element: Element): void {
  element.setAttribute('aria-busy', 'true')
  letGoIfBroken()
}

/**
 * A form or button that is used before its script has arrived waits for it, unless that has failed.
 * See parts/forms/form.tsx.
 */
export function holdEarlyForms(): void {
  new MutationObserver(letGoIfBroken).observe(root, { attributeFilter: ['data-broken'] })
  document.addEventListener(
    'submit',
    (event) => {
      const form = event.target as Element
      if (!form.hasAttribute('data-holds')) return
      event.preventDefault()
      hold(form)
    },
    true,
  )
  document.addEventListener('click', (event) => {
    const target = event.target as Element
    if (target.closest?.('[data-reload]')) location.reload()
    // The tabs above a form choose its method.
    const button = target.closest?.('[data-holds] [data-early],fieldset:has(+[data-holds]) button')
    if (!button) return
    release(document.querySelector('button[aria-busy]'))
    hold(button)
  })
  // Or half of a correction might be sent.
  document.addEventListener('input', ({ target }) => {
    const { form, name } = target as HTMLInputElement
    if (!form?.hasAttribute('data-holds')) return
    release(form)
    if (name === 'mobileNum') release(form.querySelector('[data-early]'))
  })
  // The page's own script reports an island that did not arrive, but cannot report itself.
  addEventListener(
    'error',
    ({ target }) => {
      if ((target as Element).matches?.('script[src*="/_assets/page."]')) root.dataset.broken = ''
    },
    true,
  )
}
