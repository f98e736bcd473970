import { expect, test, vi } from 'vitest'
import { merchantsOf } from '#sandbox/merchant.ts'
import { openSite } from '#tests/core/harness.ts'
import { brandOf } from '#tests/e2e/harness/brands.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

test('a search reads every favourite from a platform with short pages and no count', async () => {
  const harness = openHarness({ scale: 1, merchants: merchantsOf([brandOf('volt')]) })
  await openSite({ brand: 'volt', as: 'member1', harness })
  const { played } = await import('#parts/games/played.ts')
  const search = async () => {
    const list = played.favourites({ name: 'e' })
    await list.reload()
    return list.$state.get().data.items
  }
  const found = await search()
  expect(found.length).toBeGreaterThan(500)

  const send = fetch
  vi.stubGlobal('fetch', async (url, init) => {
    const answer = await (await send(url.replace('pageSize=200', 'pageSize=150'), init)).json()
    const { totalCount: _, totalPages: __, ...value } = answer.value
    return Response.json({ ...answer, value })
  })
  const { $session } = await import('#core/session.ts')
  // This drops what was read.
  $session.set({ ...$session.get() })
  expect(await search()).toEqual(found)
})
