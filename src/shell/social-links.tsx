import Camera from 'virtual:icon/camera'
import Send from 'virtual:icon/send'
import ThumbsUp from 'virtual:icon/thumbs-up'
import Users from 'virtual:icon/users'
import { t } from '#core/i18n.ts'
import { resources, socialLinks } from '#parts/player/contacts.ts'
import { isSameLink, ownChannels } from '#parts/player/support-channels.tsx'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import * as styles from './side-menu.module.css'

const channels = {
  TELEGRAM: { icon: Send, name: 'Telegram' },
  FACEBOOKPAGE: { icon: ThumbsUp, name: 'Facebook' },
  FACEBOOKGROUP: { icon: Users, name: 'Facebook Groups' },
  INSTAGRAM: { icon: Camera, name: 'Instagram' },
}

export function SocialLinks() {
  const links = socialLinks(useResource(resources()).data).filter(
    ({ url }) => !ownChannels().some(({ href }) => isSameLink(href, url)),
  )
  if (!links.length) return null
  return (
    <div data-for="marketing" className={styles.social}>
      <h3>{t('menu.channels')}</h3>
      {links.map(({ kind, url, label }) => {
        const { icon: Icon, name } = channels[kind]
        return (
          <ButtonLink
            key={kind}
            small
            variant="secondary"
            href={url}
            target="_blank"
            rel="noopener"
          >
            <Icon size={16} />
            {label ?? name}
          </ButtonLink>
        )
      })}
    </div>
  )
}
