import { rejectWithdrawal } from '#sandbox/cashier/payouts.ts'
import { minimal } from '#tests/generator/config/folder.ts'
import { expect, testWithBrands } from './fixtures.ts'
import { cashier } from './harness/cashier.ts'

const test = testWithBrands({
  'rio.json': { ...minimal, market: 'br', timeZone: 'America/Sao_Paulo', languages: ['PT-BR'] },
})

const uuid = '123e4567-e89b-42d3-a456-426614174000'

/** Each type of Pix key, as it is typed and as it is saved. */
const keys = [
  ['CPF', '123.456.789-09', '12345678909'],
  [/celular/i, '(11) 98765-4321', '+5511987654321'],
  [/e-mail/, 'Ana.Souza@Example.com', 'ana.souza@example.com'],
  ['Chave aleatória', uuid.toUpperCase(), uuid],
  ['CNPJ', '11.222.333/0001-81', '11222333000181'],
]

test('a player in Brazil goes from a referral link to a withdrawal by Pix', async ({
  page,
  site,
  sandbox,
  context,
}) => {
  const { main, sheet, balance, tap } = cashier(page)
  const { db } = sandbox.state
  const field = (name) => page.locator(`[name="${name}"]`).last()
  const send = () => main.locator('[type=submit]').click()
  const toDeposit = () => page.locator('header a[href*=voucherCenter]').click()

  await test.step('leaves free play to register, and the answer is lost', async () => {
    await site.open('rio', '/m/home/?affiliateCode=agent1')
    await page.locator('header [data-overlay=login]').click()
    await tap('Testar com dinheiro fictício')
    await toDeposit()
    await sheet.getByRole('link', { name: /Cadast/ }).click()
    await page.waitForURL(/register/)
    await site.settle()
    await tap('Com usuário')
    await field('username').fill('anasouza')
    for (const name of ['password', 'confirmPassword']) await field(name).fill('Fresh1234')
    await field('extraFields.cpf').fill('123.456.789-09')
    await field('terms').check()
    site.setFaults({ failures: [{ kind: 'error', when: 'after', path: '/wps/member/register' }] })
    await send()
    await tap('Definir meus limites')
    await expect(page).toHaveURL(/safer/i)
    const agent = `SELECT agent.username FROM members player
      JOIN members agent ON agent.id = player.referrer WHERE player.username = 'anasouza'`
    expect(db.get(agent)).toEqual({ username: 'agent1' })
  })

  await test.step('finds the Pix code again, and pays it with no signal', async () => {
    await main.getByRole('link', { name: 'Continuar' }).click()
    await tap('Agora não')
    await field('amount').fill('25.50')
    await tap('R$ 25,50')
    const code = await main.locator('code').textContent()
    await site.open('rio', '/m/home/')
    await toDeposit()
    await expect(main.locator('code')).toHaveText(code)
    site.setFaults({ failures: [{ kind: 'drop', path: '/wps/' }] })
    const bank = await context.newPage()
    await bank.goto(code)
    await bank.getByRole('button').first().click()
    await bank.close()
    site.setFaults({})
    await expect(main).toContainText('Depósito recebido')
    await expect(balance).toHaveText('R$ 25,50')
  })

  await test.step('moves it to a provider, sees it in a game, and brings it back', async () => {
    await site.open('rio', '/m/fundTransfer/')
    await main.getByRole('radio', { name: /^JL/ }).check()
    await field('amount').fill('25,5')
    await send()
    await expect(balance).toHaveText('R$ 0,00')
    await site.open('rio', '/m/jili-games/')
    await main.locator('[data-game]').first().click()
    const game = page.frameLocator('[data-testid=game-frame]')
    await expect(game.getByTestId('game-balance')).toHaveText('R$ 25,50')
    await site.open('rio', '/m/withdraw/')
    await tap('Mover tudo')
    await expect(balance).toHaveText('R$ 25,50')
  })

  await test.step('adds each type of key', async () => {
    for (const [name, typed] of keys) {
      await tap('Adicionar conta')
      await sheet.getByRole('radio', { name }).check()
      await field('number').fill(typed)
      await field('holder').fill('Ana Souza')
      await tap('Salvar')
      await expect(sheet).toBeHidden()
    }
    const saved = db.all('SELECT number FROM payout_accounts ORDER BY id')
    expect(saved).toEqual(keys.map(([, , number]) => ({ number })))
  })

  await test.step('withdraws, is refused, and reads the record', async () => {
    await field('amount').fill('25.50')
    await send()
    await expect(balance).toHaveText('R$ 0,00')
    rejectWithdrawal(sandbox.state, db.get('SELECT id FROM withdrawals').id)
    await expect(balance).toHaveText('R$ 25,50')
    await site.open('rio', '/m/transaction/record/')
    await expect(main.locator('dd')).toHaveText(['+R$ 25,50', 'R$ 0,00', 'R$ 25,50', /0,00$/])
  })
})
