import { expect, test } from './fixtures.ts'

const balance = '[data-testid=balance]'
const isSignedIn = () => document.documentElement.hasAttribute('data-signed-in')

async function submit(tab, values, within = 'main') {
  await tab.settle()
  for (const [name, text] of Object.entries(values))
    await tab.type(`${within} [name=${name}]`, text)
  await tab.tap(`${within} [type=submit]`)
}

const member = { username: 'member1', password: 'Sandbox123' }

test('a visitor passes the age gate, picks a game, logs in, plays and leaves', async ({
  tab,
  site,
}) => {
  await site.open('/m/', { ageGate: true })
  await tab.driver.actions().sendKeys('\uE00C').perform()
  await tab.press('No, I am under 21')
  await tab.expectText('dialog').toContain('until you are 21')
  await tab.tap('[data-testid=age-confirm]')
  await tab.tap('a[data-game]')
  await tab.expectAddress().toMatch(/^\/m\/login\/\?next=/)
  await submit(tab, member)

  await tab.expectText(`main ${balance}`).toBe('₱100,000.00')
  await tab.inFrame('[data-testid=game-frame]', () => tab.tap('[data-testid=spin]'))
  await tab.expectText(`main ${balance}`).toMatch(/^₱(?!100,000\.00)/)
  await tab.press('Leave the game')
  await tab.expectAddress().toBe('/m/')
  await tab.reload()
  await tab.find(balance)
  await tab.expectCount('dialog').toBe(0)
})

test('a visitor registers, and is told what is wrong on the way', async ({
  tab,
  site,
  sandbox,
}) => {
  await site.open('/m/register/')
  await tab.press('With username')
  await tab.tap('main [name=terms]')
  await submit(tab, { username: 'newplayer1', password: 'Fresh1234', confirmPassword: 'Fresh123' })
  await tab.expect(() => document.activeElement.name).toBe('confirmPassword')
  await submit(tab, { confirmPassword: '4' })
  await tab.find('dialog h2', 'Account created')
  await tab.expect(isSignedIn).toBe(true)
  const { db } = sandbox.state
  expect(db.get("SELECT username FROM members WHERE username = 'newplayer1'")).toBeTruthy()
})

test('a login outlasts a reload, and a second tab shares it and the logout', async ({
  tab,
  site,
}) => {
  await site.open('/m/help/')
  await tab.press('Log in', 'header')
  await tab.find('dialog [name=username]')
  await submit(tab, member, 'dialog')
  await tab.expectText(balance).toBe('₱100,000.00')
  await tab.reload()
  await tab.expectText(balance).toBe('₱100,000.00')

  const first = await tab.driver.getWindowHandle()
  await tab.driver.switchTo().newWindow('window')
  await site.load('/m/help/')
  await tab.expectText(balance).toBe('₱100,000.00')
  await tab.tap('[data-overlay=menu]')
  await tab.press('Log out', 'dialog')
  await tab.find('dialog h2', /\?$/)
  await tab.press('Log out', 'dialog')
  await tab.expect(isSignedIn).toBe(false)
  await tab.driver.switchTo().window(first)
  await tab.expect(isSignedIn).toBe(false)
})

test('a social login goes through a window of its own', async ({ tab, site }) => {
  await site.open('/m/login/')
  const first = await tab.driver.getWindowHandle()
  await tab.press(/Google/)
  await tab.toNewWindow(first)
  await tab.type('input:not([type=hidden])', 'Ana')
  await tab.press('Allow')
  await tab.driver.switchTo().window(first)
  await tab.expect(isSignedIn).toBe(true)
})

test.describe('the cashier', () => {
  test.use({ brand: 'breeze' })

  test('a deposit goes to the payment page and back, paid or not', async ({ tab, site }) => {
    await site.open('/m/voucherCenter/', { as: 'member' })
    await tab.type('main [name=amount]', '25,5')
    await tab.press('Deposit €25.50')
    await tab.find('button', 'Pay with play money')
    await tab.back()
    await tab.expectText('main').toContain('Waiting for payment')
    await tab.press('Continue to payment')
    await tab.press('Pay with play money')
    await tab.expectText('main').toContain('Deposit received')
    await tab.expectText(`main ${balance}`).toBe('€1,025.50')
  })
})
