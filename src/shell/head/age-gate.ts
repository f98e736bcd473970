import { read, root } from './stored.ts'

/** The gate shows and answers before any other script has arrived. */
export function startAgeGate(): void {
  const age = Number(root.dataset.minimumAge)
  const confirmed = read('ageConfirmed')
  root.toggleAttribute('data-adult', Number.isInteger(confirmed) && Number(confirmed) >= age)

  // It turns modal before the page under it is read, or all of that would be styled twice.
  new MutationObserver((_, observer) => {
    const gate = document.querySelector<HTMLDialogElement>('#age-gate')
    if (!gate?.nextSibling) return
    observer.disconnect()
    if (!root.hasAttribute('data-adult')) gate.showModal()
  }).observe(root, { childList: true, subtree: true })

  document.addEventListener('click', (event) => {
    const button = (event.target as Element).closest?.('[data-confirm-age]')
    if (!button) return
    root.toggleAttribute('data-adult', true)
    ;(event.target as Element).closest('dialog')?.close()
    try {
      localStorage.setItem('ageConfirmed', `${age}`)
    } catch {
      // The answer then lasts for this visit.
    }
  })
}
