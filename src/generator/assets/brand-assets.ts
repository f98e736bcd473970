import type { Brand, Scheme } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { type Head, type Logo, type ShareImage, shareImageSize } from '#contract/page.ts'
import { hashedPath } from '#generator/emit/hashed-path.ts'
import { palette } from '#generator/theme/palette.ts'
import type { Palette } from '#generator/theme/tokens.ts'
import { asIco, icons } from './icons.ts'
import { readImage } from './image.ts'
import { headerLogos } from './logo-file.ts'
import { type Artwork, trim } from './pixels.ts'
import { shareImage } from './share-image.ts'
import { webManifest } from './web-manifest.ts'
import { wordmark } from './wordmark.ts'

export interface BrandAssets {
  /** By path from the web root. */
  files: Map<string, Uint8Array | string>
  logo: Logo
  links: Head['links']
  shareImage?: ShareImage
}

// Never hashed and never on the asset host: installed apps poll this address for changes, and
// browsers ignore a `start_url` on another origin than the page's.
const manifestPath = 'm/manifest.webmanifest'

function wordmarks({ public: { name }, theme }: Brand, palettes: Record<Scheme, Palette>) {
  const { svg: dark, width, height } = wordmark(name, theme, palettes.dark)
  return {
    content: { dark, light: wordmark(name, theme, palettes.light).svg },
    extension: 'svg',
    width,
    height,
  }
}

async function readLogo(file: string) {
  try {
    return trim(await readImage(file))
  } catch (error) {
    if (error instanceof InputError)
      throw new InputError(`The logo ${file} cannot be used: ${error.message}.`)
    throw error
  }
}

/** Only what a page shows: the logo of each scheme's header. */
export async function headerAssets(brand: Brand, read?: Artwork): Promise<BrandAssets> {
  const palettes = { dark: palette(brand.theme, 'dark'), light: palette(brand.theme, 'light') }
  const art = read ?? (brand.logo && (await readLogo(brand.logo)))
  const { content, extension, width, height } = art
    ? await headerLogos(art, palettes)
    : wordmarks(brand, palettes)
  const files: BrandAssets['files'] = new Map()
  function address(scheme: Scheme): string {
    const path = hashedPath('logo', extension, content[scheme])
    files.set(path, content[scheme])
    return `${brand.assetHost ?? ''}/${path}`
  }
  const src = { dark: address('dark'), light: address('light') }
  return { files, logo: { src, width, height }, links: [] }
}

/** A brand's logo, icons, share image and web manifest. The same brand always gives the same bytes. */
export async function brandAssets(brand: Brand): Promise<BrandAssets> {
  const { theme } = brand
  const colours = palette(theme, theme.mode === 'dark' ? 'dark' : 'light')
  const art = brand.logo ? await readLogo(brand.logo) : undefined
  const [icon, preview, { files, logo }] = await Promise.all([
    icons(brand.public.name, theme, colours, art),
    brand.content.seo?.image ? undefined : shareImage(brand, colours, art),
    headerAssets(brand, art),
  ])

  const add = (name: string, type: string, bytes: Uint8Array | string) => {
    const path = hashedPath(name, type, bytes)
    files.set(path, bytes)
    return `/${path}`
  }
  const hosted = (address: string) => (brand.assetHost ?? '') + address
  const png = (name: keyof typeof icon) => ({
    src: add(`icon-${name}`, 'png', icon[name].png),
    sizes: icon[name].sizes,
  })
  const link = (rel: string, name: keyof typeof icon) => {
    const { src, sizes } = png(name)
    return { rel, type: 'image/png', sizes, href: hosted(src) }
  }

  // Pages link the hashed icon. Crawlers, and tabs that show a bare file, ask for this one.
  files.set('favicon.ico', asIco(icon.favicon.png))
  files.set(
    manifestPath,
    webManifest(brand, colours, [
      { ...png('small'), purpose: 'any' },
      { ...png('large'), purpose: 'any' },
      { ...png('maskable'), purpose: 'maskable' },
    ]),
  )
  return {
    files,
    shareImage: preview && {
      src: (brand.assetHost ?? brand.siteUrl ?? '') + add('share', 'jpg', preview),
      ...shareImageSize,
    },
    logo,
    links: [
      link('icon', 'favicon'),
      link('icon', 'small'),
      link('apple-touch-icon', 'apple'),
      { rel: 'manifest', href: `/${manifestPath}` },
    ],
  }
}
