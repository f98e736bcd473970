import type { PublicBrand } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { present, sorted } from './defaults.ts'
import { isDemo } from './gateway.ts'

/** What the site links to or signs in with, outside the gateway. */
export function resolveServices(
  config: BrandFile,
): Pick<PublicBrand, 'contact' | 'downloads' | 'firebase'> {
  const { contact, downloads, firebase } = config
  return {
    contact: { support: sorted({ ...contact?.support }), social: sorted({ ...contact?.social }) },
    downloads: { ...defaults.downloads, ...sorted({ ...downloads }) },
    ...(firebase &&
      !isDemo(config) && {
        firebase: {
          apiKey: present(firebase.apiKey),
          authDomain: present(firebase.authDomain),
          lineProvider: firebase.lineProvider ?? defaults.firebase.lineProvider,
          phone: firebase.phone ?? defaults.firebase.phone,
        },
      }),
  }
}
