import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Article, ArticleSkeleton, Missing } from '#parts/content/article.tsx'
import { helpArticle } from '#parts/content/articles.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'

export function HelpDetail() {
  const { i, tag } = useAtom($query)
  return (
    <Await state={useResource(helpArticle({ i, tag }))} skeleton={<ArticleSkeleton />}>
      {(article) =>
        article ? (
          <Article title={article.title} html={article.content} />
        ) : (
          <Missing title={t('help.missing')} list={href('help')} />
        )
      }
    </Await>
  )
}
