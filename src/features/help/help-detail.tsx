import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Article, ArticleSkeleton, Missing } from '#parts/content/article.tsx'
import { findArticle, helpArticles } from '#parts/content/articles.ts'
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
