import FileQuestionMark from 'virtual:icon/file-question-mark'
import { t } from '#core/i18n.ts'
import { Await } from '#parts/await.tsx'
import { findArticle, helpArticles } from '#parts/content/articles.ts'
import { ServerHtml } from '#parts/content/server-html.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Sheet } from '#ui/sheet.tsx'
import { State } from '#ui/state.tsx'

export function HelpSheet({ tag }: { tag: string }) {
  const state = useResource(helpArticles())
  const article = state.data && findArticle(state.data, { tag })
  return (
    <Sheet title={article?.title ?? t('help.title')}>
      <Await state={state}>
        {() =>
          article ? (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <article tabIndex={0}>
              <ServerHtml html={article.content} />
            </article>
          ) : (
            <State icon={FileQuestionMark} title={t('help.missing')} />
          )
        }
      </Await>
    </Sheet>
  )
}
