import { Gift } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $excluded } from '#core/safer/status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

export function NothingOffered() {
  return (
    <State icon={Gift} title={t('club.nothing')}>
      <ButtonLink variant="secondary" href={href('member')}>
        {t('shell.account')}
      </ButtonLink>
    </State>
  )
}

/** An excluded player is offered nothing, whatever the gateway would list. */
export function Offered({ children }: { children: ReactNode }) {
  return useAtom($excluded) ? <NothingOffered /> : children
}
