import type { Provider } from '#contract/lobby.ts'
import { Picture } from './picture.tsx'
import styles from './provider-logo.module.css'

/** Both logos are lazy, so only the one for the scheme on show is fetched. */
export function ProviderLogo({ provider }: { provider: Provider }) {
  return (['whiteIcon', 'blackIcon'] as const).map((icon) => (
    <span key={icon} className={styles[icon]}>
      <Picture src={provider[icon]} width={96} height={32} fallback={provider.name} />
    </span>
  ))
}
