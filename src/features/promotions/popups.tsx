import { useEffect } from 'react'
import { openSheet } from '#core/overlays.ts'
import { $session } from '#core/session.ts'
import { glance } from '#parts/content/feed.ts'
import { useFeed } from '#parts/content/use-feed.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { audienceOf, offerPopups } from './popups-store.ts'

const load = async () => (await import('./popups-sheet.tsx')).PopupsSheet

/** Opens home's popups when their moment comes. It takes no room. */
export function Popups() {
  const audience = audienceOf(useAtom($session))
  const { data, busy } = useFeed('popups', glance)
  // A popup can wait for the answer that may tell of a break taken elsewhere.
  const isAsking = useAtom(saferStatus().$state).busy
  const isOpen = useAtom($breakStatus) === 'open'
  const due = isOpen && !isAsking && !busy && !!data?.some((popup) => popup.audience === audience)
  useEffect(() => {
    if (due) return offerPopups(audience, () => openSheet('popups', load, { audience }))
  }, [due, audience])
  return null
}
