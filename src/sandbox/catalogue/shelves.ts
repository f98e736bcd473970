import { defaultVendors, type GameType } from '#contract/categories.ts'

/** A run of games that share a type and a way of being named. */
export interface Shelf {
  type: GameType
  count: number
  providers: readonly string[]
  /** What each game is about, in words the art knows. `a|b` are two words for one picture. */
  subjects: string
  /** Name shapes: `{subject}`, and a `{colour}`, `{mood}` or `{ending}` around it. */
  shapes: readonly string[]
  /** A classification goes to every nth game, or to each game whose name matches. */
  classifications: Record<string, number | RegExp>
}

const plain = ['{mood} {subject}', '{colour} {subject}']
const storied = ['{mood} {subject}', '{colour} {subject} {ending}', '{subject} {ending}']

export const shelves: readonly Shelf[] = [
  {
    type: 'RNG',
    count: 312,
    providers: 'JL PG LUMEN JDB KITE RTG OTTER JL MARIGOLD PG TINSEL FABLE QUILL'.split(' '),
    subjects: `Dragon, Gems|Jewels, Pharaoh|Sphinx, Candy|Lollipop, Tiger, Crown|Empress, Koi,
      Sevens, Wolf|Fox, Lantern, Treasure|Vault, Panda, Cherries, Thunder|Bolt, Ingots, Lion,
      Potion|Elixir, Mahjong, Bison|Bull, Lotus|Blossom, Pirate|Buccaneer, Bells|Chimes, Comet|Rocket,
      Melon, Temple|Pyramid, Clover, Flame|Volcano, Coins, Knight|Shield, Moon|Eclipse, Opal|Prism,
      Kraken, Grapes|Berries, Bandit|Purse, Star|Nova, Reels, Gifts`,
    shapes: storied,
    classifications: { JP: 7, FeatureBuy: 5, Classic: /Seven|Cherr|Bell|Melon|Grape|Reel/ },
  },
  {
    type: 'RNG',
    count: 24,
    providers: ['JL', 'MARIGOLD', 'TINSEL'],
    subjects: 'Bingo, Bingo Lantern, Bingo Candy, Bingo Star, Bingo Panda, Bingo Clover, Bingo Koi',
    shapes: ['{mood} {subject}', '{subject} {ending}'],
    classifications: { BG: 1 },
  },
  {
    type: 'RNG',
    count: 24,
    providers: defaultVendors.inHouse,
    subjects: 'Rocket|Orbit, Mines, Dice, Plinko, Wheel, Coin Flip, Scratch, Gems, Aces',
    shapes: plain,
    classifications: { Instant: 1 },
  },
  {
    type: 'LIVE',
    count: 54,
    providers: ['SALON', 'VERANDA', 'GALA', 'BAIZE'],
    subjects: 'Baccarat, Roulette, Sic Bo, Wheel|Show, Holdem, Blackjack, Dragon Tiger',
    shapes: plain,
    classifications: {
      Baccarat: /Baccarat/,
      Roulette: /Roulette/,
      Blackjack: /Blackjack/,
      Shows: /Wheel|Show/,
    },
  },
  {
    type: 'FISH',
    count: 48,
    providers: ['JL', 'TIDE', 'JDB', 'OTTER', 'TIDE'],
    subjects: 'Shark, Reef|Angler, Octopus|Kraken, Puffer, Crab|Lobster, Koi, Sea Dragon',
    shapes: storied,
    classifications: { Boss: /Shark|Kraken|Dragon/, Multiplayer: 3 },
  },
  {
    type: 'PVP',
    count: 42,
    providers: ['PARLOUR', 'BAIZE', 'JL', 'KITE'],
    subjects: 'Tongits|Pusoy, Domino|Gaple, Holdem, Mahjong, Poker|Rummy, Dice, Kings',
    shapes: plain,
    classifications: { Cards: /Tongits|Pusoy|Poker|Rummy|Holdem/, Tiles: /Domino|Gaple|Mahjong/ },
  },
  {
    type: 'SPORTS',
    count: 28,
    providers: ['TOUCHLINE', 'TERRACE', 'WHISTLE', 'OVERTIME', 'TOUCHLINE'],
    subjects: 'Football|Striker, Basketball|Hoops, Tennis, Cup|Sportsbook',
    shapes: plain,
    classifications: { Football: /Football|Striker/, Basketball: /Basketball|Hoops/, Virtual: 3 },
  },
  {
    type: 'SPORTS',
    count: 20,
    providers: defaultVendors.esports,
    subjects: 'Esports|Arcade, Rocket Arena, Knight Arena, Blast Squad, Volt Racers',
    shapes: plain,
    classifications: { Esports: 1 },
  },
  {
    type: 'SPORTS',
    count: 9,
    providers: defaultVendors.cockfight,
    subjects: 'Rooster|Derby, Sabong Cup, Rooster Crown',
    shapes: plain,
    classifications: { Cockfight: 1 },
  },
  {
    type: 'LOTT',
    count: 24,
    providers: ['TCG_SEA', 'TOMBOLA', 'DRUM'],
    subjects: 'Lotto|Draw, Raffle|Ticket, Lotto Star, Lotto Lantern, Lotto Clover',
    shapes: plain,
    classifications: { Daily: 2, Weekly: 5 },
  },
  {
    type: 'ELOTT',
    count: 24,
    providers: ['TCG_LOTTO_VN', 'LOTT'],
    subjects: 'Keno, Scratch, Number Wheel, Keno Dice, Lotto Bolt',
    shapes: plain,
    classifications: { Keno: /Keno/, Scratch: /Scratch/ },
  },
]
