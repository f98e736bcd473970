import { $switchedOff, isOn } from '#core/features.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $excluded } from '#core/safer/status.ts'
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
  const isExcluded = useAtom($excluded)
  if (isExcluded || !shown.length) return null
  return (
    <ul className={styles.shortcuts}>
      {shown.map(([, route]) => (
        <li key={route}>
          <a href={href(route)} className={styles[route]}>
            {t(`shell.${route}`)}
          </a>
        </li>
      ))}
    </ul>
  )
}
