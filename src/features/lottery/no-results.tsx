import Ticket from 'virtual:icon/ticket'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

export function NoResults() {
  return (
    <State icon={Ticket} title={t('lottery.none')}>
      <ButtonLink variant="secondary" href={href('lottery')}>
        {t('categories.LOTT')}
      </ButtonLink>
    </State>
  )
}
