import Info from 'virtual:icon/info'
import { t } from '#core/i18n.ts'
import { brand, page } from '#core/page.ts'
import { Callout } from '#ui/state.tsx'
import * as styles from './form.module.css'

/** Where a demo's codes and links can be read. A visitor who may not read them is told whom to ask. */
export function OutboxHint() {
  if (!brand().demo) return null
  return (
    <Callout icon={Info}>
      {t('demo.outbox')}{' '}
      <a
        href={`/sandbox/outside/outbox?language=${page().site.language}`}
        target="_blank"
        rel="noopener"
        className={styles.link}
      >
        {t('demo.openOutbox')}
      </a>
    </Callout>
  )
}
