import type { Brand } from '#contract/brand.ts'
import { isIndexed } from '#contract/indexing.ts'
import type { PlannedPage, SiteContext } from '#contract/plan.ts'
import { escapeXml } from '#generator/assets/svg.ts'

/** An indexed brand's sitemap and robots.txt, by path from the web root. */
export function crawlerFiles(
  brand: Brand,
  pages: PlannedPage[],
  contexts: SiteContext[],
): [string, string][] {
  const { siteUrl, public: settings } = brand
  if (!brand.indexed || !siteUrl) return []
  const empty = new Map(contexts.map(({ site, snapshot }) => [site.language, snapshot.empty]))
  const own = (slug?: string) => (slug ? contexts[0]?.content.pages?.[slug] : undefined)
  // No dates, which would change the bytes, and no alternates, which each page lists itself.
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages
      .filter(({ route, language, slug }) =>
        isIndexed(settings, route, empty.get(language), own(slug)),
      )
      .map(({ path }) => `<url><loc>${escapeXml(siteUrl + path)}</loc></url>`),
    '</urlset>',
  ]
  // A crawler must fetch a page to see its `noindex`, and must call the gateway to render help.
  const robots = ['User-agent: *', 'Allow: /', '', `Sitemap: ${siteUrl}/sitemap.xml`]
  return [
    ['sitemap.xml', `${sitemap.join('\n')}\n`],
    ['robots.txt', `${robots.join('\n')}\n`],
  ]
}
