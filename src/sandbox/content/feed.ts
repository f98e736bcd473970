import { html } from 'hono/html'
import type { Feed, Notice, Popup, Promotion } from '#contract/feed.ts'
import type { Language } from '#contract/locales.ts'
import { excerptOf } from '#contract/plain-text.ts'
import { routes } from '#contract/routes.ts'
import { bannerArt } from '#sandbox/art/addresses.ts'
import { type Merchant, moneyText, rulesOf } from '#sandbox/merchant.ts'
import { campaigns, promotionCategories } from '#sandbox/promotions/campaigns.ts'
import { scaledFeed } from '#sandbox/scaled-content.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import { seededAccounts } from '#sandbox/state/seed.ts'
import { sandboxBanners } from './banners.ts'
import { wording } from './wording.ts'

const notices = ['welcome', 'account', 'games', 'safer', 'password']

/** Newest first. Fixed, so that a build gives the same bytes on any day. */
export const published = (index: number) => Date.UTC(2025, 5, 30 - index * 3, 12)

const written = (units: number, merchant: Merchant, language: Language) =>
  moneyText(merchant, language, units * playUnit(merchant.currency), 0)

export function sandboxPromotions(merchant: Merchant, asked: Language): Promotion[] {
  const { say, language } = wording('promotions', asked)
  const { primary, accent } = merchant
  const { barredCategories } = rulesOf(merchant)
  return campaigns.flatMap((campaign, index) => {
    const { id, key, scene, categories, advertises, leadsTo, ends, signUp, reward } = campaign
    if (advertises && barredCategories.includes(advertises)) return []
    const [title, subtitle] = [say(`${key}.title`), say(`${key}.subtitle`)]
    const offer = say(`${key}.offer`, { amount: written(reward?.units ?? 0, merchant, language) })
    const terms = ['term1', 'term2'].map((term) => html`<li>${say(`${key}.${term}`)}</li>`)
    const note = reward && html`<p>${say('example')}</p>`
    const content = String(html`<p>${offer}</p><h3>${say('terms')}</h3><ul>${terms}</ul>${note}`)
    return {
      id,
      title,
      starts: published(index),
      ends,
      signUp,
      cover: bannerArt({ scene, title, subtitle, language, primary, accent }),
      link: leadsTo && `/m/${routes[leadsTo].path}`,
      content,
      group: categories.includes('events') ? 'm_event' : undefined,
      categories: promotionCategories
        .filter((id) => categories.includes(id))
        .map((id) => ({ id, name: say(`category.${id}`) })),
    }
  })
}

/** Each audience is shown the promotions that name it. */
export function sandboxPopups(promotions: Promotion[]): Popup[] {
  return promotions.flatMap(({ group, categories, ...promotion }) =>
    (campaigns.find(({ id }) => id === promotion.id)?.popups ?? []).map((audience) => ({
      ...promotion,
      id: `${promotion.id}${audience}`,
      audience,
      content: String(html`<p>${excerptOf(promotion.content)}</p>`),
      link: `/m/${routes.promotion.path}?id=${promotion.id}`,
    })),
  )
}

function sandboxNotices(merchant: Merchant, language: Language): Notice[] {
  const { say } = wording('notices', language)
  const { username = '', password = '' } = seededAccounts[0] ?? {}
  const values = { brand: merchant.name, username, password }
  return notices.map((key, index) => {
    const content = String(html`<p>${say(`${key}.body`, values)}</p>`)
    return {
      id: String(201 + index),
      title: say(`${key}.title`, values),
      starts: published(index),
      content,
      read: false,
      ...(key === 'welcome' && { hot: true }),
    }
  })
}

/** A merchant's banners, promotions, notices and popups, in its colours. */
export function sandboxFeed(merchant: Merchant, language: Language): Feed {
  const promotions = sandboxPromotions(merchant, language)
  const feed = {
    banners: sandboxBanners(merchant, language),
    promotions,
    popups: sandboxPopups(promotions),
    notices: sandboxNotices(merchant, language),
  }
  return scaledFeed(feed, merchant, language)
}
