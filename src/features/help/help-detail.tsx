import { $query } from '#core/address.ts'
import { findArticle, helpArticles } from '#core/help/articles.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Article, ArticleSkeleton, Missing } from '#parts/article.tsx'
import { Await } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'

export function HelpDetail() {
  const query = useAtom($query)
  return (
    <Await state={useResource(helpArticles())} skeleton={<ArticleSkeleton />}>
      {(articles) => {
        const article = findArticle(articles, query)
        if (!article) return <Missing title={t('help.missing')} list={href('help')} />
        return <Article title={article.title} html={article.content} />
      }}
    </Await>
  )
}
