import { fold } from '#contract/fold.ts'
import type { HelpArticle } from '#gateway/articles.ts'

const folded = new WeakMap<HelpArticle, { title: string; all: string }>()

function wordsOf(article: HelpArticle) {
  const { title, excerpt, content } = article
  const words = folded.get(article) ?? {
    title: fold(title),
    all: fold(`${title} ${excerpt ?? content.replace(/<[^<>]*>/g, ' ')}`),
  }
  folded.set(article, words)
  return words
}

/** The articles that have every word, first those that have them all in the title. */
export function searchHelp(articles: HelpArticle[], text: string): HelpArticle[] {
  const words = fold(text).split(/\s+/).filter(Boolean)
  if (!words.length) return articles
  const hasAll = (within: string) => words.every((word) => within.includes(word))
  const found = articles.filter((article) => hasAll(wordsOf(article).all))
  const isTitled = (article: HelpArticle) => hasAll(wordsOf(article).title)
  return [...found.filter(isTitled), ...found.filter((article) => !isTitled(article))]
}
