import type { Provider } from '#contract/lobby.ts'
import { providerIcon } from '#parts/images.ts'
import { Picture } from '#parts/picture.tsx'
import styles from './provider-logo.module.css'

/** Both logos are lazy, so only the one for the scheme on show is fetched. */
export function ProviderLogo({ provider }: { provider: Provider }) {
  return (['white', 'black'] as const).map((shade) => (
    <span key={shade} className={styles[`${shade}Icon`]}>
      <Picture
        src={providerIcon(provider, shade)}
        width={96}
        height={32}
        fallback={provider.name}
      />
    </span>
  ))
}
