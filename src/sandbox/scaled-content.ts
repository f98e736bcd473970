import { readFileSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import type { Feed } from '#contract/feed.ts'
import type { Language } from '#contract/locales.ts'
import { bannerArt } from './art/addresses.ts'
import { bannerScenes } from './art/names.ts'
import { freshName } from './catalogue/naming.ts'
import { wording } from './content/wording.ts'
import type { Merchant } from './merchant.ts'
import { bigOperator, picker } from './scale.ts'

const paragraphBytes = 330
/** More than a big operator's feed and help hold, and more than a compressor looks back over. */
const paragraphCount = 18_000
/** In paragraphs. */
const lengths = { promotion: 24, notice: 4, help: 9 }
const newest = Date.UTC(2025, 3, 30, 12)
const hour = 3_600_000

/** Paragraphs of the language's own words in no order, which compress about as real text does. */
function writeFiller(language: Language) {
  const file = new URL(`content/${language}.json`, import.meta.url)
  const texts: string[] = Object.values(JSON.parse(readFileSync(file, 'utf8')))
  const source = texts.join(' ').replace(/\{\{\w+\}\}/g, '')
  const words = [...new Intl.Segmenter(language, { granularity: 'word' }).segment(source)]
    .filter(({ isWordLike }) => isWordLike)
    .map(
      ({ segment, index }) =>
        segment + (/[ -@]/.test(source[index + segment.length] ?? '') ? ' ' : ''),
    )
    // Every other one keeps the word after it, as real text has its set phrases.
    .map((word, index, all) => (index % 2 ? word : word + (all[index + 1] ?? '')))
    .map((word) => ({ word, bytes: Buffer.byteLength(word) }))
  const pick = picker(2)
  const starts = [0]
  const paragraphs = Array.from({ length: paragraphCount }, (_, index) => {
    let text = ''
    for (let size = 10; size < paragraphBytes; ) {
      const { word, bytes } = pick(words)
      text += word
      size += bytes
    }
    const paragraph = `<p>${text.trim()}.</p>`
    starts.push((starts[index] ?? 0) + paragraph.length)
    return paragraph
  })
  return { text: paragraphs.join(''), starts }
}

const fillers = new LRUCache<Language, ReturnType<typeof writeFiller>>({
  max: 4,
  memoMethod: writeFiller,
})

/** Gives one passage after another. Each is a slice of the same text, so it takes no memory. */
function passages(language: Language, from = 0) {
  const { text, starts } = fillers.memo(language)
  let next = from
  return (length: number): string => {
    if (next + length > paragraphCount) next = 0
    const start = starts[next]
    next += length
    return text.slice(start, starts[next])
  }
}

/** Adds to `items` until there are `count`, each after the model of one of them. */
function more<Item extends { title: string }>(
  items: Item[],
  count: number,
  make: (model: Item, name: string, index: number) => Item,
): Item[] {
  const pick = picker(count)
  const taken = new Set<string>()
  return Array.from({ length: items.length && count - items.length }, (_, index) =>
    make(pick(items), freshName(pick, ['{place} {ending}'], [], taken), index),
  )
}

function growFeed(feed: Feed, { scale = 1, primary, accent }: Merchant, language: Language): Feed {
  const passage = passages(language)
  const pick = picker(3)
  const art = (title: string, subtitle: string) =>
    bannerArt({ scene: pick(bannerScenes), title, subtitle, language, primary, accent })
  const onHome = feed.banners.filter(({ group }) => group === 'm_home')
  const banners = more(onHome, bigOperator.banners * scale, (model, name, index) => ({
    ...model,
    id: `m_home-${index}`,
    title: `${name}: ${model.title}`,
    image: art(name, model.title),
  }))
  const promotions = more(
    feed.promotions,
    bigOperator.promotions * scale,
    (model, name, index) => ({
      ...model,
      id: String(100_001 + index),
      title: `${name}: ${model.title}`,
      starts: newest - index * 5 * hour,
      cover: art(name, model.title),
      content: passage(lengths.promotion),
    }),
  )
  const notices = more(feed.notices, bigOperator.notices * scale, (model, name, index) => ({
    id: String(200_001 + index),
    title: `${name}: ${model.title}`,
    starts: newest - index * hour,
    content: passage(lengths.notice),
    read: false,
  }))
  return {
    ...feed,
    banners: [...feed.banners, ...banners],
    promotions: [...feed.promotions, ...promotions],
    notices: [...feed.notices, ...notices],
  }
}

const feeds = new LRUCache<string, Feed>({ max: 4 })

/** The demo's feed, followed by as much more as the merchant's scale calls for. */
export function scaledFeed(feed: Feed, merchant: Merchant, asked: Language): Feed {
  if (!merchant.scale) return feed
  const { language } = wording('notices', asked)
  const key = JSON.stringify([merchant, language])
  const grown = feeds.get(key) ?? growFeed(feed, merchant, language)
  feeds.set(key, grown)
  return grown
}

interface HelpArticle {
  tag: string
  title: string
  content: string
}

/** The same for its help. */
export function scaledHelp(help: HelpArticle[], { scale }: Merchant, asked: Language) {
  if (!scale) return help
  const passage = passages(wording('help', asked).language, paragraphCount * 0.8)
  const added = more(help, bigOperator.helpArticles * scale, (model, name, index) => ({
    tag: `article-${index + 1}`,
    title: `${name}: ${model.title}`,
    content: passage(lengths.help),
  }))
  return [...help, ...added]
}
