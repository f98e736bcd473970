import Send from 'virtual:icon/send'
import { useEffect, useState } from 'react'
import { summaryOf } from '#contract/plain-text.ts'
import { remarksLimit } from '#contract/uploads.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Offer } from '#gateway/promotions.ts'
import { Await } from '#parts/await.tsx'
import { ArticleSkeleton, Cover, Missing } from '#parts/content/article.tsx'
import { useFeedItem } from '#parts/content/use-feed.ts'
import { Form, Submit, TextArea } from '#parts/forms/form.tsx'
import { ImagePicker } from '#parts/forms/image-picker.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/list.tsx'
import { Callout } from '#ui/state.tsx'
import {
  cancelApplication,
  enterApplication,
  applicationForm as form,
  isComplete,
  leaveIfApplied,
  lengthOf,
  openOffer,
  pictures,
} from './application-store.ts'
import { offers } from './offers.ts'
import * as styles from './promotions.module.css'
import { sentText } from './sent-applications.ts'

const labelled = (label: string, required: boolean) =>
  required ? label : t('promotions.optional', { label })

function ApplicationForm({ offer }: { offer: Offer }) {
  const { values, busy, failure } = useAtom(form.$state)
  const { remarks } = values
  const { pictures: chosen, preparing } = useAtom(pictures.$state)
  // Once the last byte has left, nothing can call the application back.
  const hasLeft = (useAtom(pictures.$sent) ?? (preparing ? 0 : 1)) === 1
  const earlier = !busy && !failure && sentText(offer)
  return (
    <Form form={form}>
      <TextArea
        form={form}
        name="remarks"
        label={labelled(t('promotions.remarks'), offer.needsRemarks)}
        hint={`${lengthOf(remarks)}/${remarksLimit}`}
      />
      <ImagePicker
        uploads={pictures}
        label={labelled(t('promotions.pictures'), offer.needsPicture)}
      />
      {earlier && <Callout icon={Send}>{earlier}</Callout>}
      <Submit form={form} disabled={!isComplete(offer, remarks, chosen.length)}>
        {t('promotions.submit')}
      </Submit>
      <Button variant="secondary" wide disabled={busy && hasLeft} onClick={cancelApplication}>
        {t('common.cancel')}
      </Button>
    </Form>
  )
}

function Applying() {
  const { id } = useAtom($query)
  const state = useResource(offers())
  useEffect(() => void leaveIfApplied(), [])
  const promotion = useFeedItem('promotions', id).data
  const offer = openOffer(id, state.data)
  return (
    <Await state={state} skeleton={<ArticleSkeleton />}>
      {() =>
        offer ? (
          <div className={styles.stack}>
            {promotion && (
              <Marketing>
                <Card>
                  <div className={styles.subject}>
                    <Cover src={promotion.cover} eager />
                    <h2>{promotion.title}</h2>
                  </div>
                  <p>{summaryOf(promotion)}</p>
                </Card>
              </Marketing>
            )}
            <ApplicationForm offer={offer} />
          </div>
        ) : (
          <Missing title={t('promotions.missing')} list={href('promotions')} />
        )
      }
    </Await>
  )
}

export function Application() {
  const [admitted, setAdmitted] = useState(false)
  useEffect(() => setAdmitted(enterApplication()), [])
  const hasPictures = useAtom(pictures.$state).pictures.length > 0
  return admitted ? (
    <Offered isTaken={hasPictures}>
      <Applying />
    </Offered>
  ) : (
    <ArticleSkeleton />
  )
}
