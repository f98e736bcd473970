import ChevronRight from 'virtual:icon/chevron-right'
import type { SectionOf } from '#contract/content.ts'
import { OwnIcon, OwnImage } from '#parts/content/own-image.tsx'
import { linkAttributes } from '#parts/content/own-link.ts'
import { scheduleAttributes } from '#parts/content/schedule.ts'
import { ButtonLink } from '#ui/button.tsx'
import { List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import styles from './links.module.css'

type Props = SectionOf<'links'>
type Item = Props['items'][number]

function Mark({ icon, image }: Item) {
  if (icon) return <OwnIcon image={icon} size={24} className={styles.mark} />
  return image && <OwnImage image={image} data-cut-out={image.isCutOut} className={styles.thumb} />
}

function Button({ item, isFirst }: { item: Item; isFirst: boolean }) {
  return (
    <ButtonLink {...linkAttributes(item.link)} variant={isFirst ? 'primary' : 'secondary'} wide>
      <Mark {...item} />
      {item.label}
    </ButtonLink>
  )
}

function Tile({ item: { label, link, icon, image } }: { item: Item }) {
  return (
    <a {...linkAttributes(link)} className={styles.tile}>
      {(image || icon) && (
        <span className={styles.art}>
          {image ? (
            <OwnImage image={image} data-cut-out={image.isCutOut} />
          ) : (
            icon && <OwnIcon image={icon} size={40} />
          )}
        </span>
      )}
      <span className={styles.name}>
        <span>{label}</span>
        <ChevronRight size={16} />
      </span>
    </a>
  )
}

function Row({ item }: { item: Item }) {
  return (
    <a {...linkAttributes(item.link)} className={styles.row}>
      <Mark {...item} />
      <span>{item.label}</span>
      <ChevronRight size={18} className={styles.chevron} />
    </a>
  )
}

const layouts = { buttons: Button, tiles: Tile, list: Row }

export function Links({ title, layout, items }: Props) {
  const Link = layouts[layout]
  const Frame = layout === 'list' ? List : 'ul'
  const links = (
    <Frame className={styles[layout]}>
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the list is rendered once, on the server
        <li key={index} {...scheduleAttributes(item)}>
          <Link item={item} isFirst={index === 0} />
        </li>
      ))}
    </Frame>
  )
  return title ? <Section title={title}>{links}</Section> : links
}
