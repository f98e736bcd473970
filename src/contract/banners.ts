import { gameTypes } from './categories.ts'

/** The groups that a category's list shows, as a slim strip. */
export const stripGroups = ['HOT', 'INHOUSE', ...gameTypes].map((it) => `m_${it.toLowerCase()}`)

/** Every group that a built-in screen shows. */
export const bannerGroups = [
  'm_home',
  'm_video',
  'm_promotion',
  'm_vip',
  'm_vip_levels',
  'm_event',
  'm_event_detail',
  'm_reg',
  'm_download',
  ...stripGroups,
]
