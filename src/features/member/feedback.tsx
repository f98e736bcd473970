import { t } from '#core/i18n.ts'
import { Form, Submit, TextArea } from '#parts/forms/form.tsx'
import { ImagePicker } from '#parts/forms/image-picker.tsx'
import { HeroPage } from '#parts/hero.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Card } from '#ui/list.tsx'
import { Tabs } from '#ui/tabs.tsx'
import {
  feedbackPictures,
  feedbackForm as form,
  LONGEST_COMMENT,
  topics,
} from './feedback-store.ts'

export function Feedback() {
  const { topic, comment } = useAtom(form.$state).values
  return (
    <HeroPage art="crown" title={t('member.feedbackTitle')} text={t('member.feedbackText')}>
      <Card>
        <Form form={form}>
          <Tabs
            look="cloud"
            label={t('member.topic')}
            value={topic || topics[0]}
            onChange={(value) => form.set('topic', value)}
            options={topics.map((value) => ({ value, label: t(`member.topic.${value}`) }))}
          />
          <TextArea
            form={form}
            name="comment"
            label={t('member.comment')}
            hint={`${[...comment].length}/${LONGEST_COMMENT}`}
          />
          <ImagePicker uploads={feedbackPictures} label={t('member.pictures')} />
          <Submit form={form}>{t('member.send')}</Submit>
        </Form>
      </Card>
    </HeroPage>
  )
}
