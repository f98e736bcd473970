import { bannerGroups, stripGroups } from '#contract/banners.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { keyName, quote, suggest } from '#generator/config/wording.ts'
import { filesNamed, type NamedFile } from './files.ts'
import { sectionsIn } from './sections.ts'

const usualGroup = 'm_home'
/** The width of a cheap phone's screen, in its own pixels. */
const sharpWidth = 720

/** What is wrong with the size of a banner's picture, if anything. */
async function misfit({ file }: NamedFile, group: string): Promise<string | undefined> {
  const { inspect } = await import('./picture.ts')
  // The check of all files reports one that cannot be read.
  const found = await inspect(file).catch(() => undefined)
  if (!found) return undefined
  const { width, height, isVector } = found
  const size = `which is ${width}×${height} pixels`
  const shown = Math.min(
    width / height / 2,
    (height / width) * (stripGroups.includes(group) ? 2.5 : 2),
  )
  if (shown < 0.85) {
    const lost = `${Math.round((1 - shown) * 100)}% of its ${width > height * 2 ? 'width' : 'height'}`
    return `${size}. A banner is 2:1, so ${lost} is cut off.`
  }
  return isVector || width >= sharpWidth ? undefined : `${size}, and will look blurred on a phone.`
}

/** Each of a brand's banners is in a group that is shown, and has a picture of a banner's shape. */
export async function* checkBanners(draft: Draft): AsyncIterable<Fault> {
  const { config, error, warning, refused } = draft
  const { banners = [] } = config
  const carousels = sectionsIn(config).flatMap(({ path, section }) =>
    section.type === 'banners' ? { path, ...section, group: section.group ?? usualGroup } : [],
  )
  const groups = [...new Set([...bannerGroups, ...carousels.map(({ group }) => group)])]

  for (const [index, { group = usualGroup, image }] of banners.entries()) {
    if (!groups.includes(group)) {
      const path = ['banners', index, 'group']
      const other = `List the section { "type": "banners", "group": ${quote(group)} }, or see docs/content.md for the groups.`
      const fix = suggest(group, groups, other)
      yield error(path, `${keyName(path)} is ${quote(group)}, which no screen shows. ${fix}`)
    }
    if (!image) continue
    const path = ['banners', index, 'image']
    for (const named of filesNamed(draft, { kind: 'picture', path, value: image })) {
      const fault = await misfit(named, group)
      if (!fault) continue
      const subject = `${keyName(named.path)} names ${quote(named.name)}`
      yield warning(named.path, `${subject}, ${fault} Export it at 1200×600.`)
    }
  }

  if (refused(['banners'])) return
  for (const { path, group, gateway = true } of carousels) {
    if (gateway || banners.some((banner) => (banner.group ?? usualGroup) === group)) continue
    const subject = `${keyName(path)} shows only the brand’s own banners`
    yield warning(
      path,
      `${subject}, and none is in ${quote(group)}. Add one, or remove the section.`,
    )
  }
}
