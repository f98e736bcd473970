import type { CatalogueProvider } from './catalogue.ts'

/** Codes that the wire format fixes. They are shown as codes, not as any studio's name. */
const fixedCodes = ['JL', 'PG', 'JDB', 'RTG']

const invented = {
  LUMEN: 'Lumen Forge',
  KITE: 'Paper Kite',
  OTTER: 'Otterworks',
  MARIGOLD: 'Marigold',
  TINSEL: 'Tinsel Town',
  FABLE: 'Fable Mill',
  QUILL: 'Quill & Reel',
  HOUSE: 'House Made',
  ATELIER: 'Atelier Nine',
  SALON: 'Salon Vesper',
  VERANDA: 'Veranda Live',
  GALA: 'Galanight',
  BAIZE: 'Baize Room',
  TIDE: 'Tidepool',
  PARLOUR: 'Parlour Club',
  TOUCHLINE: 'Touchline',
  TERRACE: 'North Terrace',
  WHISTLE: 'Tin Whistle',
  OVERTIME: 'Overtime Yard',
  CLUTCH: 'Clutch Point',
  RESPAWN: 'Spawn Lane',
  SPUR: 'Brass Spur',
  PLUME: 'Plume Arena',
  TOMBOLA: 'Ticket Tree',
  DRUM: 'Number Drum',
  // The wire format fixes these codes too, but they would mean nothing to a player.
  TCG_LOTTO_VN: 'River Draw',
  LOTT: 'Minute Ball',
  TCG_SEA: 'Monsoon Pools',
}

const hot = new Set(['JL', 'PG', 'LUMEN', 'SALON', 'TIDE', 'TOUCHLINE'])

export function seedProviders(): CatalogueProvider[] {
  const names = { ...Object.fromEntries(fixedCodes.map((code) => [code, code])), ...invented }
  return Object.entries(names).map(([code, name]) => ({ code, name, hot: hot.has(code) }))
}
