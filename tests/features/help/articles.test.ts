import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

const articles = ['terms', 'terms', 'deposit'].map((tag, place) => ({
  tag,
  title: `Article ${place}`,
  content: '<p>Text</p>',
  index: 10,
}))

/** The help centre of a platform that has its own `index`, and chooses articles by `tag`. */
async function openHelp() {
  await openSite()
  vi.stubGlobal('fetch', async (url) => {
    const tag = new URL(url, location.href).searchParams.get('tag')
    return Response.json({ success: true, value: articles.filter((it) => !tag || it.tag === tag) })
  })
  const { loaded } = await import('#core/resource.ts')
  const { helpArticle, helpArticles } = await import('#parts/content/articles.ts')
  return { one: (query) => loaded(helpArticle(query)), all: () => loaded(helpArticles()) }
}

test('an address names an article by its place, whatever the platform calls index', async () => {
  const { one } = await openHelp()
  expect(await one({ i: '2' })).toMatchObject({ title: 'Article 2' })
})

test('the articles of one tag do not pass for all of them', async () => {
  const { one, all } = await openHelp()
  expect(await one({ tag: 'terms' })).toMatchObject({ title: 'Article 0' })
  expect(await all()).toHaveLength(3)
})
