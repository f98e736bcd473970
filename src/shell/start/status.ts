import { $query } from '#core/address.ts'
import { href, siteLink } from '#core/links.ts'
import { go, here, leave, onPageChange } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { askStatus } from '#core/site-config.ts'
import { $lostCalls, $refusal, $status } from '#core/site-status.ts'
import { deviceStorage } from '#core/storage.ts'
import { checkClosure, refreshStatus } from '#features/status/report.ts'

const KEY = 'status'

/** Shows the page of a closure, and leaves it for where the player was once the site is open. */
function follow(): void {
  const status = $status.get()
  const { route } = page()
  const isStatusPage = route === 'maintenance' || route === 'region'
  // Nobody is put back into a game unasked.
  const origin = route === 'play' ? href('home') : here()
  const next = isStatusPage ? siteLink($query.get().next) : origin
  if (status === 'normal') {
    // A full load, since whatever the site asks as it starts may have been refused.
    if (isStatusPage && next) leave(next, { replace: true })
    // The page with the helplines stays open.
  } else if (status && status !== route && route !== 'saferPlay') {
    go(href(status, { next }), { replace: true })
  }
}

const FEEL_EVERY = 4000

/** After a lost call, asks until something gets through. That wakes all that has failed. */
function feelForSignal(): void {
  let timer: ReturnType<typeof setTimeout>
  function later(): void {
    clearTimeout(timer)
    if ($lostCalls.get()) timer = setTimeout(ask, FEEL_EVERY)
  }
  const ask = () => (document.hidden ? later() : askStatus().then(later, later))
  $lostCalls.listen(later)
}

/** Acts on a cached closure at once, then on what the gateway says. */
export function startStatus(): void {
  const cached = deviceStorage.get(KEY)
  if (cached === 'maintenance' || cached === 'region') $status.set(cached)
  $status.subscribe((status) => {
    deviceStorage.set(KEY, status)
    follow()
  })
  $refusal.listen((refusal) => refusal && checkClosure(refusal.closure))
  onPageChange(follow)
  feelForSignal()
  // While the status is unknown browsing works, and the gateway decides the rest.
  refreshStatus(!!$status.get()).catch(() => {})
}
