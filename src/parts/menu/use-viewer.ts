import { $switchedOff } from '#core/feature-flags.ts'
import { $session, roleOf } from '#core/session.ts'
import { isAbsent } from '#gateway/error.ts'
import { member } from '#parts/player/account.ts'
import { customerService, hasContacts, supportLinks } from '#parts/player/contacts.ts'
import { $installed } from '#parts/player/install.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import type { Viewer } from './menus.ts'

export function useViewer(): Viewer {
  const { data, error } = useResource(customerService())
  // When calls fail, a player needs support most. Its sheet tries again, and links to help.
  const mayHaveChat = !data && !!error && !isAbsent(error)
  const breakStatus = useAtom($breakStatus)
  return {
    role: roleOf(useAtom($session)),
    switchedOff: useAtom($switchedOff),
    excluded: breakStatus === 'break',
    unsure: breakStatus === 'failed',
    installed: useAtom($installed),
    liveChat:
      hasContacts() || mayHaveChat || supportLinks(data).some(({ kind }) => kind === 'LIVECHAT'),
    hasPassword: useResource(member()).data?.hasPassword,
  }
}
