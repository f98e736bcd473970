import ExternalLink from 'virtual:icon/external-link'
import { t } from '#core/i18n.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

/** Stands in for a screen that the platform serves, while the browser is on its way there. */
export function Handoff({ address }: { address: string }) {
  return (
    <State icon={ExternalLink} title={new URL(address).host}>
      <ButtonLink href={address}>{t('play.direct')}</ButtonLink>
    </State>
  )
}
