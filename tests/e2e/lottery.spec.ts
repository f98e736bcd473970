import { lotteriesOf, resultOf } from '#sandbox/lottery/draws.ts'
import { expect, test } from './fixtures.ts'

test('a result and a countdown each carry their own draw’s number', async ({
  page,
  site,
  sandbox,
}) => {
  const lottery = lotteriesOf(sandbox.state.catalogue).find(({ game }) => game.type === 'LOTT')
  const draw = Math.floor(Date.now() / lottery.period)
  const [first, second, third] = [0, 1, 2].map((step) => resultOf(lottery, draw + step))
  let time = second.drawTime - 1000
  sandbox.state.now = () => time
  const card = page.getByRole('listitem').filter({
    has: page.getByRole('heading', { name: lottery.game.name, exact: true }),
  })
  const result = card.getByRole('figure')
  const countdown = card.locator('p', { has: page.getByRole('timer') })
  await site.open('breeze', '/m/lott/')
  await expect(result).toHaveText(`Last resultDraw ${first.numero}${first.numbers.join('')}`)
  await expect(countdown).toContainText(`Draw ${second.numero}`)

  time = second.drawTime
  await expect(result).toHaveText(`Last resultDraw ${second.numero}${second.numbers.join('')}`)
  await expect(countdown).toContainText(`Draw ${third.numero}`)
  await expect(card.getByText(third.numero)).toHaveCount(1)

  // A draw is listed before its prizes are known.
  const { code } = lotteriesOf(sandbox.state.catalogue).find((each) => each.isVietnamese)
  await page.route('**/wps/lottery/vn/results?*', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, json: { ...(await response.json()), value: { prizes: [] } } })
  })
  await site.open('breeze', `/m/lotteryResults/?code=${code}`)
  await expect(page.getByText('No results yet')).toBeVisible()
  await expect(page.getByRole('table')).toHaveCount(0)
})
