import type { Feed } from '#contract/feed.ts'
import type { Language } from '#contract/locales.ts'
import type { Merchant } from '#sandbox/merchant.ts'
import { sandboxNotices, sandboxPopups, sandboxPromotions } from './announcements.ts'
import { sandboxBanners } from './banners.ts'

/** A merchant's banners, promotions, notices and popups, in its colours. */
export function sandboxFeed(merchant: Merchant, language: Language): Feed {
  const promotions = sandboxPromotions(merchant, language)
  return {
    banners: sandboxBanners(merchant, language),
    promotions,
    popups: sandboxPopups(promotions),
    notices: sandboxNotices(merchant, language),
  }
}
