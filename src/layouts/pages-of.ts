import { routes } from '#contract/routes.ts'
import { planIndex } from './plan.ts'

/** The static paths of `src/pages/[...<screen>].astro`: its routes in every brand and language. */
export function pagesOf(screen: string) {
  return Object.entries(planIndex()).flatMap(([id, pages]) =>
    pages
      .filter(({ route }) => routes[route].screen === screen)
      .map(({ route, path }) => ({
        params: { [screen]: `${id}${path.slice(0, -1)}` },
        props: { route },
      })),
  )
}
