import { $switchedOff, isOn } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Marketing } from '#parts/player/marketing.tsx'
import { useAtom } from '#parts/use-atom.ts'
import styles from './shortcuts.module.css'

const shortcuts = [
  ['REWCEN3', 'rewards'],
  ['PTSYS3', 'mall'],
  ['CBS3', 'chat'],
] as const

export function Shortcuts() {
  const switchedOff = useAtom($switchedOff)
  const shown = shortcuts.filter(([flag]) => isOn(flag, switchedOff))
  if (!shown.length) return null
  return (
    <Marketing>
      <ul className={styles.shortcuts}>
        {shown.map(([, route]) => (
          <li key={route}>
            <a href={href(route)} className={styles[route]}>
              {t(`shell.${route}`)}
            </a>
          </li>
        ))}
      </ul>
    </Marketing>
  )
}
