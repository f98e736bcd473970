import { t } from '#core/i18n.ts'
import { linkAttributes } from '#parts/content/own-link.ts'
import { ownChannels } from '#parts/player/support-channels.tsx'
import * as styles from './contact-links.module.css'

/** The brand's `contacts`, for the footer and the side menu. */
export function ContactLinks({ heading: Heading }: { heading: 'h2' | 'h3' }) {
  const channels = ownChannels()
  if (!channels.length) return null
  return (
    <div data-part="contacts" className={styles.contacts}>
      <Heading>{t('help.contact')}</Heading>
      <ul>
        {channels.map(({ href, label, detail, Icon }) => (
          <li key={href}>
            <a data-part="contact" {...linkAttributes(href)}>
              <Icon />
              <span>
                <bdi translate="yes">{label}</bdi>
                {detail && (
                  <small>
                    <bdi>{detail}</bdi>
                  </small>
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  )
}
