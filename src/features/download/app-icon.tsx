import Smartphone from 'virtual:icon/smartphone'
import { Picture } from '#parts/picture.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './download.module.css'

/** The gateway's icon, or else the one that the home screen will show. */
export function AppIcon({ size, src = '' }: { size: number; src?: string }) {
  const own = useHydrated() && document.querySelector<HTMLLinkElement>('[rel=apple-touch-icon]')
  const fallback = own ? <img src={own.href} alt="" width={size} height={size} /> : <Smartphone />
  return (
    <span className={styles.icon} style={{ inlineSize: size, blockSize: size }}>
      <Picture src={src} width={size} height={size} fallback={fallback} />
    </span>
  )
}
