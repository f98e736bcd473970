import { routeNames, routes } from '#contract/routes.ts'

/** The static paths of `src/pages/[...<screen>].astro`. Brand and language come from `page()`. */
export function pagesOf(screen: string) {
  return routeNames
    .filter((route) => routes[route].screen === screen)
    .map((route) => ({ params: { [screen]: route } }))
}
