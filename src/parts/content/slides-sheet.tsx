import ChevronLeft from 'virtual:icon/chevron-left'
import ChevronRight from 'virtual:icon/chevron-right'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { IconButton } from '#ui/button.tsx'
import { Carousel } from '#ui/carousel.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { ServerHtml } from './server-html.tsx'
import * as styles from './slides-sheet.module.css'

interface Slide {
  id: string
  title: string
  content: string
  /** Above the title: a picture or a date. */
  lead?: ReactNode
  action?: ReactNode
}

/** Announcements to swipe through, in a popup whose size does not change as their content loads. */
export function SlidesSheet({ title, slides }: { title: string; slides: Slide[] }) {
  return (
    <Sheet title={title} position="center">
      <Carousel
        labels={{ name: title, pause: t('common.pause'), play: t('common.resume') }}
        controls={(dots, engine) => (
          <div className={styles.controls}>
            <IconButton
              icon={ChevronLeft}
              label={t('common.previous')}
              onClick={() => engine?.slidePrev()}
            />
            {dots}
            <IconButton
              icon={ChevronRight}
              label={t('common.next')}
              onClick={() => engine?.slideNext()}
            />
          </div>
        )}
        slides={slides.map(({ id, title, content, lead, action }) => ({
          id,
          content: (
            <div className={styles.slide}>
              {lead}
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
              <article tabIndex={0}>
                <h3>{title}</h3>
                <ServerHtml html={content} level={4} />
              </article>
              {action}
            </div>
          ),
        }))}
      />
    </Sheet>
  )
}
