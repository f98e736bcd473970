import Banknote from 'virtual:icon/banknote'
import BookOpen from 'virtual:icon/book-open'
import HeartHandshake from 'virtual:icon/heart-handshake'
import LifeBuoy from 'virtual:icon/life-buoy'
import ScrollText from 'virtual:icon/scroll-text'
import ShieldCheck from 'virtual:icon/shield-check'
import UserRound from 'virtual:icon/user-round'
import Wallet from 'virtual:icon/wallet'
import { useEffect } from 'react'
import { summaryOf } from '#contract/plain-text.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go } from '#core/navigation.ts'
import type { HelpArticle } from '#gateway/articles.ts'
import { Await } from '#parts/await.tsx'
import { helpArticles } from '#parts/content/articles.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import type { IconView } from '#ui/icon.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './help.module.css'

const icons = new Map<string | undefined, IconView>([
  ['account', UserRound],
  ['deposit', Wallet],
  ['withdraw', Banknote],
  ['safer', HeartHandshake],
  ['terms', ScrollText],
  ['privacy', ShieldCheck],
])

function Topic({ article, i }: { article: HelpArticle; i: number }) {
  const Icon = icons.get(article.tag) ?? BookOpen
  return (
    <li>
      <a href={href('helpDetail', { i })} className={styles.topic}>
        <Icon size={40} />
        <strong>{article.title}</strong>
        <p>{summaryOf(article)}</p>
        <span>{t('help.readMore')}</span>
      </a>
    </li>
  )
}

export function HelpList() {
  const state = useResource(helpArticles())
  const { i, tag } = useAtom($query)
  useEffect(() => {
    if (i || tag) go(href('helpDetail', { i, tag }), { replace: true })
  }, [i, tag])
  return (
    <div className={styles.stack}>
      <div className={styles.hero}>
        <h2>{t('help.question')}</h2>
        <Button small data-overlay="support">
          {t('help.contact')}
        </Button>
        <LifeBuoy size={132} strokeWidth={1.25} />
      </div>
      <Await state={state} skeleton={<SkeletonRows height={108} />}>
        {(articles) =>
          articles.length ? (
            <ul className={styles.stack}>
              {[...articles.entries()].map(([place, article]) => (
                <Topic key={place} article={article} i={place} />
              ))}
            </ul>
          ) : (
            <State icon={BookOpen} title={t('help.none')} />
          )
        }
      </Await>
    </div>
  )
}
