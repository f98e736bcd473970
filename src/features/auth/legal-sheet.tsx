import FileQuestionMark from 'virtual:icon/file-question-mark'
import { t } from '#core/i18n.ts'
import { pageHref } from '#core/links.ts'
import { page } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { GatewayError, unreachable } from '#gateway/error.ts'
import { Await } from '#parts/await.tsx'
import { helpArticle } from '#parts/content/articles.ts'
import { ServerHtml } from '#parts/content/server-html.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Sheet } from '#ui/sheet.tsx'
import { State } from '#ui/state.tsx'

function HelpSheet({ tag }: { tag: string }) {
  const state = useResource(helpArticle({ tag }))
  const article = state.data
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

/** What one of the brand's pages says, as HTML that our own build made safe. */
const pageText = resource(async (address: string) => {
  const response = await fetch(address).catch(unreachable)
  const fetched = new DOMParser().parseFromString(await response.text(), 'text/html')
  const main = response.ok && fetched.querySelector('main')
  if (!main) throw new GatewayError('malformed')
  // The sheet has the title, and is only for reading what the page itself says.
  const others = 'h1, script, [data-slot], [data-waiting], [data-part=section]:has(astro-island)'
  for (const element of main.querySelectorAll(others)) element.remove()
  // Following a link in this tab would take the form away.
  for (const link of main.querySelectorAll('a:not([href^="#"])'))
    link.setAttribute('target', '_blank')
  return main.innerHTML
})

function PageSheet({ slug, address }: { slug: string; address: string }) {
  return (
    <Sheet title={page().site.content.pages?.[slug] ?? slug}>
      <Await state={useResource(pageText(address))}>
        {(html) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          // biome-ignore lint/security/noDangerouslySetInnerHtml: it is a page of this site
          <article tabIndex={0} dangerouslySetInnerHTML={{ __html: html }} />
        )}
      </Await>
    </Sheet>
  )
}

/** The brand's own page of this slug, or else the help article that has it as its tag. */
export function LegalSheet({ slug }: { slug: string }) {
  const address = pageHref(slug)
  return address ? <PageSheet slug={slug} address={address} /> : <HelpSheet tag={slug} />
}
