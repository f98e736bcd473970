import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'
import { messagesFor } from '#generator/build/messages.ts'
import { inlineScripts } from '#generator/emit/html.ts'
import { assetsFolder } from '#integration/paths.ts'
import { brands } from './brands.ts'

const stem = (key) => key.replace(/_(zero|one|two|few|many|other)$/, '')
const wordings = [...new Set(brands.flatMap((brand) => brand.public.languages))].map(
  (language) => ({
    language,
    entries: Object.entries(messagesFor({ messages: {} }, language)),
  }),
)

/** These messages in the language that makes them heaviest, as a name and brotli bytes. */
export function heaviestMessages(keys: string[]) {
  const stems = new Set(keys.map(stem))
  const sized = (quality, { language, json }) => ({
    language,
    json,
    bytes: brotliCompressSync(json, { params: { 1: quality } }).length,
  })
  const byWeight = (a, b) => b.bytes - a.bytes
  // A quick level picks the few that are worth the slow one.
  const [{ language, bytes }] = wordings
    .map(({ language, entries }) => {
      const json = JSON.stringify(
        Object.fromEntries(entries.filter(([key]) => stems.has(stem(key)))),
      )
      return sized(4, { language, json })
    })
    .sort(byWeight)
    .slice(0, 3)
    .map((it) => sized(11, it))
    .sort(byWeight)
  return [`messages in the page, in ${language}`, bytes]
}

/** The largest script of settings and error messages, of any brand in any language. */
export function heaviestSiteScript() {
  const sizes = brands.flatMap(({ id }) => {
    const folder = join(String(process.env.LOBBYKIT_OUT), id, assetsFolder)
    return readdirSync(folder)
      .filter((name) => /^site\..*\.js\.br$/.test(name))
      .map((name) => [`${id}'s ${name}`, statSync(join(folder, name)).size])
  })
  return sizes.sort((a, b) => b[1] - a[1])[0]
}

/** Opens a page, and gives each script that it loads before a tap. */
export async function scriptsOf({ page, site }, id, path) {
  const responses = new Map()
  const note = (it) => it.url().endsWith('.js') && responses.set(it.url(), it)
  page.on('response', note)
  const html = await (await site.open(id, path)).text()
  await site.settle({ scroll: true })
  page.off('response', note)
  return { html, responses: [...responses.values()] }
}

/** The script of a page of a test's own brand, inline script and the heaviest messages too. */
export async function scriptBytes({ page, site }, id, path) {
  const { html, responses } = await scriptsOf({ page, site }, id, path)
  const { messages } = JSON.parse(await page.locator('#page-data').textContent())
  return [
    brotliCompressSync(inlineScripts(html).join('\n')).length,
    heaviestMessages(Object.keys(messages))[1],
    ...responses.map((it) => Number(it.headers()['content-length'])),
  ].reduce((sum, bytes) => sum + bytes)
}
