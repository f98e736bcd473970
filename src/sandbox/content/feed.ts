import type { Feed } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import type { Merchant } from '#sandbox/merchant.ts'
import { sandboxNotices, sandboxPromotions } from './announcements.ts'
import { sandboxBanners } from './banners.ts'

/** A merchant's banners, promotions and notices, in its colours. */
export function sandboxFeed(merchant: Merchant, language: Language): Feed {
  return {
    banners: sandboxBanners(merchant, language),
    promotions: sandboxPromotions(merchant, language),
    notices: sandboxNotices(merchant, language),
  }
}
