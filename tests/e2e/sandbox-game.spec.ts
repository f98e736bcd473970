import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { expect, test } from 'playwright/test'
import { getBalance, logOut } from '#gateway/session.ts'
import { strips } from '#sandbox/game/reels.ts'
import { symbolsOf } from '#sandbox/game/symbols.ts'
import { visit } from '#tests/sandbox/game/visit.ts'

test('a round whose answer is lost is finished, shown truly and charged once', async ({ page }) => {
  const { sandbox, gateway, launch } = visit()
  const server = serve({ fetch: sandbox.fetch, port: 0, hostname: '127.0.0.1' })
  await once(server, 'listening')
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}${await launch()}`)
    const spin = page.getByRole('button', { name: 'Spin', exact: true })
    const status = page.getByRole('status')
    await page.getByRole('button', { name: 'Raise the stake' }).click()
    await page.route('**/rounds', (route) => route.fetch().then(() => route.abort()), { times: 1 })
    await spin.click()
    await expect(status).toContainText('No answer came')
    await spin.click()
    await expect(status).toHaveText(/You won|No win/)

    const { db, catalogue } = sandbox.state
    const rounds = db.all('SELECT stake, stops FROM rounds')
    expect(rounds).toMatchObject([{ stake: 20 }])
    const dollars = ((await getBalance(gateway)) / 100).toLocaleString('en', {
      minimumFractionDigits: 2,
    })
    await expect(page.getByTestId('game-balance')).toHaveText(`$${dollars}`)
    const onLine = await page.locator('.reel').evaluateAll((reels) =>
      reels.map((reel) => {
        const { top, height } = reel.getBoundingClientRect()
        const cell = [...reel.querySelectorAll('img')].find(
          (image) => image.getBoundingClientRect().bottom > top + height / 2,
        )
        return /(\w+)\.svg/.exec(cell.src)[1]
      }),
    )
    const symbols = symbolsOf(catalogue.games[0])
    expect(onLine).toEqual(
      JSON.parse(rounds[0].stops).map((stop, reel) => symbols[strips[reel][stop]]),
    )

    await logOut(gateway)
    await spin.click()
    await expect(status).toContainText('has ended')
  } finally {
    server.closeAllConnections()
    server.close()
    sandbox.close()
  }
})
