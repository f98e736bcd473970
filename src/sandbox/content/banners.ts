import type { Banner } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import { type RouteName, routes } from '#contract/routes.ts'
import { type BannerScene, bannerArt } from '#sandbox/art/addresses.ts'
import type { Merchant } from '#sandbox/merchant.ts'
import { wording } from './wording.ts'

/** By key in `banners.json`. One that leads somewhere also has an action. */
const designs = {
  welcome: { scene: 'welcome', route: 'hall' },
  slots: { scene: 'slots', route: 'slots' },
  live: { scene: 'live', route: 'live' },
  fish: { scene: 'fish', route: 'fish' },
  sports: { scene: 'sports', route: 'sports' },
  hot: { scene: 'jackpot', route: 'hot' },
  esports: { scene: 'esports', route: 'esports' },
  cards: { scene: 'cards', route: 'pvp' },
  lottery: { scene: 'lottery', route: 'lottery' },
  keno: { scene: 'lottery', route: 'elottery' },
  originals: { scene: 'event', route: 'inHouse' },
  tour: { scene: 'app', route: 'hall' },
  promotions: { scene: 'gift' },
  vip: { scene: 'vip' },
  levels: { scene: 'vip' },
  events: { scene: 'event' },
  festival: { scene: 'event' },
  register: { scene: 'welcome' },
  download: { scene: 'app' },
} satisfies Record<string, Design>

interface Design {
  scene: BannerScene
  route?: RouteName
}

const groups: Record<string, (keyof typeof designs)[]> = {
  m_home: ['welcome', 'slots', 'live', 'fish', 'sports'],
  m_video: ['tour'],
  m_promotion: ['promotions'],
  m_vip: ['vip'],
  m_vip_levels: ['levels'],
  m_event: ['events'],
  m_event_detail: ['festival'],
  m_hot: ['hot'],
  m_rng: ['slots'],
  m_sports: ['sports'],
  m_esports: ['esports'],
  m_pvp: ['cards'],
  m_live: ['live'],
  m_fish: ['fish'],
  m_lott: ['lottery'],
  m_elott: ['keno'],
  m_inhouse: ['originals'],
  m_reg: ['register'],
  m_download: ['download'],
}

export function sandboxBanners(merchant: Merchant, asked: Language): Banner[] {
  const { say, language } = wording('banners', asked)
  const { name: brand, primary, accent } = merchant
  return Object.entries(groups).flatMap(([group, keys]) =>
    keys.map((key) => {
      const { scene, route }: Design = designs[key]
      const title = say(`${key}.title`, { brand })
      const subtitle = say(`${key}.subtitle`, { brand })
      const action = route && say(`${key}.action`)
      return {
        id: `${group}-${key}`,
        group,
        title,
        image: bannerArt({ scene, title, subtitle, action, language, primary, accent }),
        ...(route && { link: `/m/${routes[route].path}` }),
      }
    }),
  )
}
