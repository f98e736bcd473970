import { expect, test } from './fixtures.ts'
import { brandOf } from './harness/brands.ts'
import { cashier } from './harness/cashier.ts'
import { auditSheet } from './harness/sheets.ts'

const accounts = '/wps/cashier/accounts'
const options = '/wps/cashier/withdrawals/options'

/** The sandbox offers what is usual for its merchant's currency. */
async function openSheet({ page, site, sandbox }, currency = 'PHP') {
  const { merchants } = sandbox.state
  const { merchantCode } = brandOf('volt').public
  sandbox.state.merchant = () => ({ ...merchants[merchantCode], currency })
  const sent = []
  page.on('request', (request) => {
    if (request.url().endsWith(accounts)) sent.push(request.postDataJSON())
  })
  await site.open('volt', '/m/withdraw/', { as: 'member' })
  const desk = cashier(page)
  await desk.tap('Add an account')
  await page.getByLabel('Account holder').fill('Ana Souza')
  return { ...desk, sent, field: (name) => desk.sheet.getByRole('textbox', { name }) }
}

test('the player says whether eleven digits are a CPF or a phone', async ({
  page,
  site,
  sandbox,
}) => {
  const { main, sheet, tap, field, sent, amount } = await openSheet({ page, site, sandbox }, 'BRL')
  await tap('Save')
  await expect(sheet.getByRole('group', { name: 'Type of Pix key' })).toContainText('is required')
  await sheet.getByRole('radio', { name: 'CPF' }).check()
  await expect(field('CPF')).toHaveAttribute('inputmode', 'numeric')
  await field('CPF').fill('11987654321')
  await tap('Save')
  await expect(sheet).toContainText(/This .?CPF.? is not valid/)
  await auditSheet(page)
  await sheet.getByRole('radio', { name: 'Mobile number' }).check()
  await expect(field('Mobile number')).toHaveAttribute('inputmode', 'tel')
  await expect(sheet).not.toContainText('is not valid')
  await tap('Save')
  await expect(main.getByRole('radio', { name: /Pix .?\+55•••4321/ })).toBeChecked()

  await tap('Add an account')
  await sheet.getByRole('radio', { name: 'CNPJ' }).check()
  await field('CNPJ').fill('12.abc.345/01de-35')
  await field('Account holder').fill('Loja 24 Ltda.')
  await tap('Save')
  await expect(main.getByRole('radio', { name: /345\/01DE/ })).toBeChecked()
  expect(sent).toMatchObject([
    { kind: 'pix', numberType: 'phone', number: '+5511987654321' },
    { kind: 'pix', numberType: 'cnpj', number: '12ABC34501DE35' },
  ])
  await expect(sheet).toBeHidden()
  await amount.fill('500')
  await tap(/^Withdraw /)
  await expect(main.getByRole('listitem').filter({ hasText: 'Pending' })).toContainText('345/01DE')
})

test('a UPI ID is told from an e-mail address', async ({ page, site, sandbox }) => {
  const { main, sheet, tap, field } = await openSheet({ page, site, sandbox }, 'INR')
  await field('UPI ID').fill('anita@example.com')
  await tap('Save')
  await expect(sheet).toContainText(/Write it like .?name@bank/)
  await field('UPI ID').fill('Anita@OKBank')
  await tap('Save')
  await expect(main.getByRole('radio', { name: /UPI .?an•••@okbank/ })).toBeChecked()
})

test('an e-wallet is chosen by name, and takes a local number', async ({ page, site, sandbox }) => {
  const { main, sheet, tap, field, sent } = await openSheet({ page, site, sandbox })
  await tap('E-wallet')
  await sheet.getByRole('radio', { name: 'Maya' }).check()
  await field('Mobile number').fill('0917 123 4567')
  await tap('Save')
  await expect(main.getByRole('radio', { name: /Maya .?\+63•••4567/ })).toBeChecked()
  expect(sent).toMatchObject([{ institution: 'Maya', number: '+639171234567' }])
})

test('a number that could be a card’s waits for the player’s word', async ({
  page,
  site,
  sandbox,
}) => {
  const { main, sheet, tap, field, sent } = await openSheet({ page, site, sandbox })
  await field('Bank name').fill('First Bank')
  await field('Account number').fill('4111 1111 1111 1111')
  await tap('Save')
  await expect(sheet).toContainText('This looks like a card number')
  expect(sent).toEqual([])
  await sheet.getByLabel('This is my account number').check()
  await tap('Save')
  await expect(main.getByRole('radio', { name: 'First Bank ••1111' })).toBeChecked()
})

test('a platform that states no types, or unknown kinds, still pays', async ({
  page,
  site,
  sandbox,
}) => {
  await page.route(`**${options}`, async (route) => {
    const json = await (await route.fetch()).json()
    json.value.accountTypes = undefined
    json.value.kinds = ['crypto', 'ewallet']
    for (const account of json.value.accounts) account.kind = 'crypto'
    await route.fulfill({ json })
  })
  const { main, sheet, tap, field, sent, amount } = await openSheet({ page, site, sandbox })
  await field('E-wallet name').fill('Purse')
  await field('Account number').fill('0917-123-4567')
  await tap('Save')
  await expect(main.getByRole('radio', { name: 'Purse ••4567' })).toBeChecked()
  expect(sent).toEqual([
    { kind: 'ewallet', institution: 'Purse', holder: 'Ana Souza', number: '0917-123-4567' },
  ])
  await expect(sheet).toBeHidden()
  await amount.fill('500')
  await tap(/^Withdraw /)
  await expect(main).toContainText('Pending')
})

test('an account is added and removed once when the answers are lost', async ({
  page,
  site,
  sandbox,
}) => {
  const { main, sheet, tap, field, sent } = await openSheet({ page, site, sandbox })
  const lost = { kind: 'error', when: 'after', path: accounts }
  site.setFaults({ failures: [lost, { kind: 'error', path: options }] })
  await field('Bank name').fill('First Bank')
  await field('Account number').fill('12345678')
  await tap('Save')
  await expect(sheet).toContainText('may have gone through')
  site.setFaults({ failures: [lost] })
  await tap('Save')
  await expect(main.getByRole('radio', { name: 'First Bank ••5678' })).toBeChecked()
  expect(sent).toHaveLength(1)

  await tap('Add an account')
  await field('Bank name').fill('Second Bank')
  await field('Account number').fill('87654321')
  await field('Account holder').fill('Ana Souza')
  await tap('Save')
  await expect(main.getByRole('radio', { name: 'Second Bank ••4321' })).toBeChecked()

  await tap(/^Remove .?Second/)
  await sheet.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(main.getByRole('radio')).toHaveCount(1)
  await site.settle()
  await expect(page.getByText('may have gone through')).toHaveCount(0)
})

for (const [currency, label, wrong, typed, branch] of [
  ['INR', 'IFSC', 'SBIN001234', 'sbinO 001234', 'SBIN0001234'],
  ['BRL', 'Branch number', 'Centro', '0123-x', '0123-X'],
]) {
  test(`a bank account in ${currency} is saved with its branch`, async ({
    page,
    site,
    sandbox,
  }) => {
    const { main, sheet, tap, field, sent } = await openSheet({ page, site, sandbox }, currency)
    await expect(field(label)).toHaveCount(0)
    await tap('Bank transfer')
    await field('Bank name').fill('First Bank')
    await field('Account number').fill('12345678')
    await field(label).fill(wrong)
    await tap('Save')
    await expect(sheet).toContainText('Write it like')
    await field(label).fill(typed)
    await tap('Save')
    await expect(main.getByRole('radio', { name: 'First Bank ••5678' })).toBeChecked()
    expect(sent).toMatchObject([{ number: '12345678', branch }])
    expect(sandbox.state.db.all('SELECT branch FROM payout_accounts')).toEqual([{ branch }])
  })
}
