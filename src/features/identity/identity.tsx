import BadgeCheck from 'virtual:icon/badge-check'
import Clock from 'virtual:icon/clock'
import IdCard from 'virtual:icon/id-card'
import TriangleAlert from 'virtual:icon/triangle-exclamation-point'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Form, Submit } from '#parts/forms/form.tsx'
import { ImagePicker } from '#parts/forms/image-picker.tsx'
import { identity, watchIdentity } from '#parts/player/identity.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/list.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './identity.module.css'
import {
  documents,
  identityForm as form,
  identityPictures,
  leaveIdentityForm,
} from './identity-form.ts'

const looks = {
  none: { icon: IdCard, tone: 'neutral' },
  pending: { icon: Clock, tone: 'neutral' },
  approved: { icon: BadgeCheck, tone: 'success' },
  rejected: { icon: TriangleAlert, tone: 'danger' },
} as const

function Upload() {
  const { values, errors } = useAtom(form.$state)
  useEffect(() => leaveIdentityForm, [])
  return (
    <Form form={form}>
      <Tabs
        label={t('identity.document')}
        options={documents.map((value) => ({ value, label: t(`identity.documents.${value}`) }))}
        value={values.document}
        onChange={(value) => form.set('document', value)}
      />
      <ImagePicker
        uploads={identityPictures}
        label={t('identity.pictures')}
        error={errors.pictures}
      />
      <Submit form={form}>{t('identity.send')}</Submit>
    </Form>
  )
}

export function Identity() {
  const state = useResource(identity())
  useEffect(watchIdentity, [])
  return (
    <Await state={state} skeleton={<SkeletonRows rows={2} height={240} />}>
      {({ status, reason }) => (
        <Card className={styles.card}>
          <State
            {...looks[status]}
            title={t(`identity.status.${status}`)}
            text={reason ?? t(`identity.text.${status}`)}
          >
            {status === 'approved' && (
              <ButtonLink href={href('wallet')}>{t('cashier.wallet')}</ButtonLink>
            )}
          </State>
          {(status === 'none' || status === 'rejected') && <Upload />}
        </Card>
      )}
    </Await>
  )
}
