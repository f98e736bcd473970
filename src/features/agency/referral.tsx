import Copy from 'virtual:icon/copy'
import { formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { copyLink } from '#parts/copy-link.ts'
import { HeroPage } from '#parts/hero.tsx'
import { Offered } from '#parts/player/offered.tsx'
import { QrCode } from '#parts/qr-code.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Field } from '#ui/field.tsx'
import { Card } from '#ui/list.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import * as styles from './agency.module.css'
import { referral } from './referral-store.ts'

function Invitation() {
  return (
    <HeroPage
      art="gift"
      title={t('menu.referral')}
      text={t('agency.inviteText', { age: brand().minimumAge })}
    >
      <Await state={useResource(referral())} skeleton={<SkeletonRows rows={1} height={470} />}>
        {({ code, link, invited }) => (
          <Card>
            <dl className={styles.figures}>
              <div>
                <dt>{t('agency.code')}</dt>
                <dd>{code}</dd>
              </div>
              <div>
                <dt>{t('agency.invited')}</dt>
                <dd>{formatNumber(invited)}</dd>
              </div>
            </dl>
            <QrCode text={link} label={t('agency.scan')} />
            <Field label={t('agency.link')}>
              {(control) => (
                <input
                  {...control}
                  readOnly
                  dir="ltr"
                  value={link}
                  onFocus={({ target }) => target.select()}
                />
              )}
            </Field>
            <Button onClick={() => copyLink(link)}>
              <Copy size={18} />
              {t('agency.copy')}
            </Button>
          </Card>
        )}
      </Await>
    </HeroPage>
  )
}

export function Referral() {
  return (
    <Offered>
      <Invitation />
    </Offered>
  )
}
