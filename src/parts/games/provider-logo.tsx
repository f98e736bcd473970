import { siteConfig } from '#core/site-config.ts'
import { type Logo, providerIcon } from '#parts/images.ts'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import styles from './provider-logo.module.css'

/** Both logos are lazy, so only the one for the scheme on show is fetched. */
export function ProviderLogo({ provider }: { provider: Logo }) {
  const hosts = useAtom(siteConfig().$state).data?.imageHosts
  return (['white', 'black'] as const).map((shade) => (
    <span key={shade} className={styles[`${shade}Icon`]}>
      <Picture
        src={providerIcon(provider, shade, hosts)}
        width={96}
        height={32}
        fallback={provider.name}
      />
    </span>
  ))
}
