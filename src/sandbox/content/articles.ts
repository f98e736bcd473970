import { html } from 'hono/html'
import type { Language } from '#contract/locales.ts'
import { type RouteName, routes } from '#contract/routes.ts'
import { type BannerScene, bannerArt } from '#sandbox/art/addresses.ts'
import type { Merchant } from '#sandbox/merchant.ts'
import { scaledHelp } from '#sandbox/scaled-content.ts'
import { published } from './feed.ts'
import { wording } from './wording.ts'

/** By tag, with the screen that each one links to. */
const help: Record<string, RouteName | undefined> = {
  account: 'forgot',
  deposit: 'deposit',
  withdraw: 'withdraw',
  safer: 'saferPlay',
  terms: undefined,
  privacy: undefined,
}

const posts: Record<string, BannerScene> = {
  rtp: 'slots',
  limits: 'cashback',
  baccarat: 'live',
  install: 'app',
}

/** An article is written as text. A blank line parts its blocks, and `# ` starts a heading. */
function markup(text: string): string {
  return text
    .split('\n\n')
    .map((block) =>
      block.startsWith('# ') ? html`<h3>${block.slice(2)}</h3>` : html`<p>${block}</p>`,
    )
    .join('')
}

export function sandboxHelp(merchant: Merchant, language: Language) {
  const { name: brand } = merchant
  const { say } = wording('help', language)
  const articles = Object.entries(help).map(([tag, route]) => {
    const link = route && html`<p><a href="/m/${routes[route].path}">${say(`${tag}.link`)}</a></p>`
    const content = markup(say(`${tag}.body`, { brand })) + (link ?? '')
    return { tag, title: say(`${tag}.title`), content }
  })
  return scaledHelp(articles, merchant, language)
}

export function sandboxPosts({ primary, accent }: Merchant, asked: Language) {
  const { say, language } = wording('blog', asked)
  return Object.entries(posts).map(([id, scene], index) => ({
    id,
    title: say(`${id}.title`),
    summary: say(`${id}.summary`),
    imageUrl: bannerArt({
      scene,
      title: say(`${id}.topic`),
      subtitle: '',
      language,
      primary,
      accent,
    }),
    publishDate: published(index),
    content: markup(say(`${id}.body`)),
  }))
}
