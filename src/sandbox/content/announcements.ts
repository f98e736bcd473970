import { html } from 'hono/html'
import type { Announcement, Promotion } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import { type BannerScene, bannerArt } from '#sandbox/art/addresses.ts'
import type { Merchant } from '#sandbox/merchant.ts'
import { seededAccounts } from '#sandbox/state/seed.ts'
import { wording } from './wording.ts'

const promotions: Record<string, BannerScene> = {
  welcome: 'gift',
  spins: 'slots',
  rebate: 'cashback',
  friend: 'referral',
  reef: 'fish',
  match: 'sports',
  birthday: 'event',
  vip: 'vip',
}

const notices = ['welcome', 'account', 'games', 'safer', 'password']

/** Newest first. Fixed, so that a build gives the same bytes on any day. */
const published = (index: number) => Date.UTC(2025, 5, 30 - index * 3, 12)

export function sandboxPromotions(merchant: Merchant, asked: Language): Promotion[] {
  const { say, language } = wording('promotions', asked)
  const { primary, accent } = merchant
  return Object.entries(promotions).map(([key, scene], index) => {
    const title = say(`${key}.title`)
    const terms = ['term1', 'term2'].map((term) => html`<li>${say(`${key}.${term}`)}</li>`)
    return {
      id: String(101 + index),
      title,
      starts: published(index),
      cover: bannerArt({
        scene,
        title,
        subtitle: say(`${key}.subtitle`),
        language,
        primary,
        accent,
      }),
      content: String(
        html`<p>${say(`${key}.offer`)}</p><h3>${say('terms')}</h3><ul>${terms}</ul><p>${say('example')}</p>`,
      ),
    }
  })
}

export function sandboxNotices(merchant: Merchant, language: Language): Announcement[] {
  const { say } = wording('notices', language)
  const { username = '', password = '' } = seededAccounts[0] ?? {}
  const values = { brand: merchant.name, username, password }
  return notices.map((key, index) => ({
    id: String(201 + index),
    title: say(`${key}.title`, values),
    starts: published(index),
    content: String(html`<p>${say(`${key}.body`, values)}</p>`),
  }))
}
