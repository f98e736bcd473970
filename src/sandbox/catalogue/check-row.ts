import { stripVTControlCharacters } from 'node:util'
import { type GameType, gameTypes } from '#contract/categories.ts'
import type { Row } from './rows.ts'

/** A game of an operator's file, checked and tidied. */
export interface Entry {
  name: string
  provider: string
  type: GameType
  classifications: string[]
  /** Empty when the row has none. */
  image: string
}

const typeAliases: Record<string, GameType> = {
  ELOTTO: 'ELOTT',
  SLOT: 'RNG',
  SLOTS: 'RNG',
  LIVECASINO: 'LIVE',
  SPORTSBOOK: 'SPORTS',
  FISHING: 'FISH',
  SPORT: 'SPORTS',
  LOTTERY: 'LOTT',
}

/** The spellings that fill a category. */
const classificationAliases = new Map([
  ['JP', 'JP'],
  ['JACKPOT', 'JP'],
  ['BG', 'BG'],
  ['BINGO', 'BG'],
  ['FEATUREBUY', 'FeatureBuy'],
  ['HOT', 'hot'],
  ['NEW', 'new'],
])

function tidy(text = ''): string {
  return stripVTControlCharacters(text)
    .toWellFormed()
    .normalize()
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** A keyword without what typing adds to it: case, width, spaces and punctuation. */
const bare = (text: string) =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s_.-]/g, '')

function classificationsOf(cell: string): string[] {
  const given = cell
    .split(/[,;|\n，；、]/)
    .map(tidy)
    .filter(Boolean)
  return [...new Set(given.map((each) => classificationAliases.get(bare(each)) ?? each))]
}

function isAddress(image: string): boolean {
  return /^\/(?![/\\])/.test(image) || (/^https?:\/\//i.test(image) && URL.canParse(image))
}

const formulaError = /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL)!)$/
/** Plain "CSV" writes `?` for each letter that its code page lacks, which is valid in any encoding. */
const lostLetters = /^\?\S|\p{L}\?+\p{Ll}|\ufffd/u

/** What a spreadsheet has put in place of a cell's text. */
function damageIn([column, cell]: [string, string]): string | false {
  const text = tidy(cell)
  if (formulaError.test(text)) {
    return `${column} is "${text}", a spreadsheet's error. Mend the formula, or type the value.`
  }
  const isName = column === 'name' || column === 'provider'
  return (
    isName &&
    lostLetters.test(cell.trim()) &&
    `${column} "${text}" has lost letters. Save the workbook again as "CSV UTF-8".`
  )
}

/** The row's game, or everything that is wrong with it. */
export function checkRow({ cells, fault }: Row): Entry | string[] {
  if (fault) return [fault]
  const damage = Object.entries(cells).flatMap((cell) => damageIn(cell) || [])
  if (damage.length > 0) return damage
  const [name, provider, typeText, image] = [
    tidy(cells.name),
    tidy(cells.provider),
    tidy(cells.type),
    tidy(cells.image),
  ]
  const wanted = bare(typeText) || 'RNG'
  const type = gameTypes.find((each) => each === wanted) ?? typeAliases[wanted]
  const faults = [
    !name && `name is empty (provider "${provider}"). Name the game, or delete the row.`,
    !provider && `provider is empty for "${name}". Give its provider's name or code.`,
    !type &&
      `type "${typeText}" is not a game type. Use one of ${gameTypes.join(', ')}, or leave it empty for RNG.`,
    image &&
      !isAddress(image) &&
      `image "${image}" is not an address. Start it with https:// or /, or leave it empty for generated art.`,
  ].filter((message): message is string => Boolean(message))
  if (!type || faults.length > 0) return faults
  return {
    name,
    provider,
    type,
    image,
    classifications: classificationsOf(cells.classification ?? ''),
  }
}
