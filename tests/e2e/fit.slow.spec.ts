import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { routes } from '#routes'
import { expect, test } from './fixtures.ts'
import { brands } from './harness/brands.ts'
import { expectFit, expectScreensFit } from './harness/fit.ts'
import { prepareViews } from './harness/view.ts'

test.beforeEach(({ page }) => prepareViews(page))

/** These lead a player who is signed in elsewhere. */
const forGuests = ['login', 'agentLogin', 'register', 'forgot']

for (const { id, public: brand } of brands) {
  const { defaultLanguage } = brand
  const language = brand.languages.includes('ar') ? 'ar' : defaultLanguage
  const pathOf = (name) => routePath(name, language, defaultLanguage)
  const names = routeNames.filter((name) => hasRoute(brand, name))
  const screens = [...new Map(names.map((name) => [routes[name].screen, name])).values()]

  for (const as of [undefined, 'agent']) {
    test(`every screen of ${id} fits, for ${as ? 'an agent' : 'a guest'}`, async ({
      page,
      site,
    }) => {
      test.slow()
      await site.open(id, pathOf('help'), { as })
      const own = screens.filter((name) => forGuests.includes(name) === !as)
      await expectScreensFit(page, own.map(pathOf))

      await expectScreensFit(page, [pathOf('home')])
      for (const sheet of as ? ['menu'] : ['menu', 'login', 'register']) {
        await page.locator(`[data-overlay=${sheet}]:visible`).first().click()
        await expect(page.getByRole('dialog')).toBeVisible()
        await expectFit(page, `the ${sheet} sheet`)
        await page.keyboard.press('Escape')
        await expect(page.getByRole('dialog')).toBeHidden()
      }
    })
  }
}
