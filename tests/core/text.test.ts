import { createInstance } from 'i18next'
import { expect, test } from 'vitest'
import { languages, locales } from '#contract/locales.ts'
import { launchChat } from '#gateway/chat.ts'
import { link } from '#gateway/contacts.ts'
import { address, text } from '#gateway/decode.ts'
import { launchGame } from '#gateway/launch.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { markup, prose, unsafeLinks } from '#tests/hostile.ts'
import { openSite } from './harness.ts'

test('wording and its values show as typed', async () => {
  await openSite()
  const { page } = await import('#core/page.ts')
  const { t } = await import('#core/i18n.ts')
  const typed = `${prose} $t(shell.games)`
  page().site.messages['seo.games'] = `{{title}}|{{name}}|${typed}`
  expect(t('seo.games', { title: markup, name: typed })).toBe(`${markup}|${typed}|${typed}`)
})

test('every message of every language reads as i18next would give it', async () => {
  await openSite()
  const { site } = (await import('#core/page.ts')).page()
  const { t } = await import('#core/i18n.ts')
  for (const language of languages) {
    const { default: source } = await import(`../../src/locales/${language}.json`)
    const i18next = createInstance()
    const isolate = (value) => (locales[language].dir === 'rtl' ? `\u2068${value}\u2069` : value)
    await i18next.init({
      lng: language,
      resources: { [language]: { translation: source } },
      keySeparator: false,
      interpolation: { escape: (value) => (/^\d*$/.test(value) ? value : isolate(value)) },
    })
    Object.assign(site, { language, messages: messagesFor({ messages: {} }, language) })
    const differing = Object.entries(source).flatMap(([form, text]) => {
      const key = form.replace(/_[a-z]+$/, '')
      const names = [...text.matchAll(/\{\{(\w+)/g)].map(([, name]) => [name, `$& ${name}`])
      const given = Object.fromEntries(names)
      const counts = key === form ? [undefined] : [0, 1, 2, 3, 11, 21, 100]
      return counts
        .map((count) => (count === undefined ? given : { ...given, count }))
        .filter((values) => t(key, values) !== i18next.t(key, { ...values, replace: values }))
        .map((values) => [key, values])
    })
    expect(differing, language).toEqual([])
  }
})

test('half an emoji from a gateway is replaced, as HTML would replace it', () => {
  expect(text('Lucky 🎰'.slice(0, -1))).toBe('Lucky \ufffd')
})

test.each(unsafeLinks)('%j becomes no link, picture, frame or redirect', async (given) => {
  const { harness } = await openSite()
  const { session } = await harness.signIn()
  const { safeLink } = await import('#core/links.ts')
  const value = { gameUrl: given, chatUrl: given }
  const gateway = harness.gateway({
    session: () => session,
    fetch: async () => Response.json({ success: true, value }),
  })
  expect([safeLink(given), address(given), link(gateway, given)].filter(Boolean)).toEqual([])
  const malformed = { kind: 'malformed' }
  await expect(launchGame(gateway, { id: '1', type: 'RNG' })).rejects.toMatchObject(malformed)
  await expect(launchChat(gateway, 'slots', {})).rejects.toMatchObject(malformed)
})

test.each([
  ...unsafeLinks,
  'https://elsewhere.test/m/wallet/',
  '//elsewhere.test/m/wallet/',
  '/\\elsewhere.test/m/',
  '/m/..//elsewhere.test/',
  '/m/%2e%2e//elsewhere.test/',
  '/m/\t../wps/logout',
])('a login does not return to %j', async (next) => {
  const query = `?${new URLSearchParams({ next })}`
  const site = await openSite({ route: 'login', query, as: 'member1' })
  const { leavePanel } = await import('#features/auth/panels.ts')
  await leavePanel()
  expect([location.href, site.loads]).toEqual(['http://sandbox.test/m/home/', []])
})

test('a doubled slash in the address names no other site to return to', async () => {
  await openSite()
  const { cameFrom, go, setQuery } = await import('#core/navigation.ts')
  location.href = 'http://sandbox.test//elsewhere.test/..%2fm/home/'
  setQuery({ tab: 'HOT' })
  expect(location.host).toBe('sandbox.test')
  location.href = 'http://sandbox.test//elsewhere.test/..%2fm/home/'
  await go('/m/play/')
  expect(new URL(cameFrom(), location.href).host).toBe('sandbox.test')
})

test('a provider named like a built-in key cannot take a game out of its frame', async () => {
  const { state } = await openSite({ as: 'member1', route: 'play' })
  const { $play, startGame } = await import('#features/play/launch.ts')
  await startGame({ id: state.catalogue.games[0].id, type: 'RNG', provider: 'constructor' })
  expect($play.get().status).toBe('playing')
})
