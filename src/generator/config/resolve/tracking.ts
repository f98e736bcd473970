import { hash } from 'node:crypto'
import type { PublicBrand } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { recipientsOf } from '#contract/tag-hosts.ts'
import { optionalClasses, type Tags } from '#contract/tracking.ts'
import { mapValues } from '#generator/content/values.ts'

/** A file's tags with shorthands and defaults written out, and their own files as they are named. */
export const tagsIn = ({ tracking }: BrandFile): Tags =>
  (mapValues({ tracking }, ({ value }) => value) as { tracking?: Tags }).tracking ?? {}

export function resolveTracking(config: BrandFile): Pick<PublicBrand, 'tracking'> {
  if (!config.tracking || config.tracking.enabled === false) return {}
  const { consent = defaults.tracking.consent, params = [] } = config.tracking
  const attribution = { ...defaults.tracking.attribution, ...config.tracking.attribution }
  const tags = tagsIn(config)
  const needed = optionalClasses.filter(
    (name) => tags.gtm || tags.scripts?.some((tag) => tag.consent === name),
  )
  // Parameters alone bring no prompt, but a prompt that is there anyway asks about them.
  const isAsked = params.length > 0 && (needed.length > 0 || consent === 'external')
  const asks = optionalClasses.filter(
    (name) => needed.includes(name) || (isAsked && name === attribution.consent),
  )
  const recipients = asks.map((name) => [name, recipientsOf(tags, name)])
  const revision = hash('sha256', JSON.stringify(recipients)).slice(0, 8)
  const isOn = params.length > 0 || !!tags.gtm || !!tags.scripts?.length
  return { tracking: { isOn, consent, asks, revision, params, attribution } }
}
