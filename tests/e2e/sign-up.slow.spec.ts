import { changeSignUp } from '#sandbox/auth/settings.ts'
import { lastCode } from '#tests/sandbox/auth/steps.ts'
import { expect, testWithBrands } from './fixtures.ts'
import { auditSheet } from './harness/sheets.ts'
import { scriptBytes } from './harness/weight.ts'

const brand = (id, more) => ({
  name: id,
  merchantCode: id,
  languages: ['EN', 'VI'],
  theme: { primary: '#0a7d5a' },
  features: { MOBILENUMREG3: false },
  // An offer would stay blank for a member until a script had asked about breaks.
  pages: { join: { title: 'Join', offer: false, layout: 'landing', sections: ['register'] } },
  ...more,
})

const test = testWithBrands({
  'plain.json': brand('plain'),
  'acme.json': brand('acme', {
    features: {},
    dialingCodes: ['353', '84'],
    rules: { limitsPrompt: 'registration' },
    pages: { ...brand().pages, terms: 'acme/terms.md', privacy: 'acme/privacy.md' },
    signUp: {
      fields: {
        cpf: { type: 'cpf', label: 'CPF', required: true },
        job: { type: 'choice', label: 'Job', choices: ['Pilot', { value: 'rn', label: 'Nurse' }] },
        notPep: { type: 'checkbox', label: 'I hold no public office', required: true },
      },
      optIns: ['email', 'sms'],
      order: ['cpf', 'password', 'job'],
    },
  }),
  'rio.json': brand('rio', {
    market: 'br',
    timeZone: 'America/Sao_Paulo',
    languages: ['PT-BR'],
    features: {},
    pages: {},
  }),
  'twice.json': brand('twice', {
    home: { sections: ['register', 'hot'] },
    pages: {
      terms: { file: 'acme/privacy.md', sections: ['hot'] },
      join: {
        title: 'Join',
        layout: 'landing',
        audience: 'guests',
        sections: ['register', 'register'],
      },
    },
    slots: { footerTop: ['payments'] },
  }),
  'acme/terms.md': '# Our terms\n\nPlay fair, and read [our privacy page](/m/privacy).\n',
  'acme/privacy.md': '# Privacy notice\n\nWe keep little.\n',
})

const field = (scope, name) => scope.locator(`[name="${name}"]`)
const send = (scope) => scope.locator('[type=submit]').click()
const welcome = (page) => page.getByRole('dialog', { name: 'Account created' })
const account = { username: 'newbie', password: 'Fresh1234', confirmPassword: 'Fresh1234' }

async function fill(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    await (value === true ? field(scope, name).check() : field(scope, name).fill(value))
  }
}

/** Opens a page whose script files arrive only when the result is called. */
async function openSlowly({ page, site }, id, path, options = {}) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(/_assets\/(?!site\.).*\.js$/, (route) => promise.then(() => route.continue()))
  const opened = site.open(id, path, { ...options, settle: false })
  await page.locator('#page-data').waitFor({ state: 'attached' })
  return async () => {
    resolve()
    await opened
  }
}

function registrations(page) {
  const bodies = []
  page.on(
    'request',
    (it) => it.url().includes('/member/register') && bodies.push(it.postDataJSON()),
  )
  return bodies
}

for (const path of ['/m/join/', '/m/register/']) {
  test(`${path} is filled in and sent before its script arrives`, async ({ page, site }) => {
    const [main, sent, requests] = [page.locator('main'), registrations(page), []]
    page.on('request', (it) => requests.push(it))
    const arrive = await openSlowly({ page, site }, 'plain', `${path}?affiliateCode=agent1`)
    await fill(main, { ...account, terms: true })
    await send(main)
    await field(main, 'password').press('Enter')
    await expect(main.locator('form')).toHaveAttribute('aria-busy', 'true')
    expect(requests.filter((it) => it.isNavigationRequest())).toHaveLength(1)
    await arrive()
    await expect(welcome(page)).toContainText('Your username is newbie.')
    await welcome(page).getByRole('button', { name: 'Continue' }).click()
    await expect(page).toHaveURL(site.url('plain', '/m/home/'))
    expect(sent).toMatchObject([{ ...account, affiliateCode: 'agent1' }])
    expect(Object.keys(sent[0])).not.toContain('optIns')
    expect(requests.map((it) => it.url()).join()).not.toMatch(/Fresh1234|\/own-|sign-up-en/)
  })
}

test('a held submit follows the live rules, and what was typed stays', async ({
  page,
  site,
  sandbox,
}) => {
  const [main, sent] = [page.locator('main'), registrations(page)]
  changeSignUp(sandbox.state, 'plain', { fields: { email: 'required' }, captcha: true })
  const arrive = await openSlowly({ page, site }, 'plain', '/m/join/?next=/m/slot-games/')
  await fill(main, { ...account, terms: true })
  await expect(field(main, 'email')).toHaveCount(0)
  await send(main)
  await arrive()
  await expect(field(main, 'email')).toBeFocused()
  await expect(main.locator('[aria-busy]')).toHaveCount(0)
  expect(sent).toEqual([])
  const { value } = sandbox.state.db.get("SELECT value FROM proofs WHERE purpose = 'captcha'")
  await fill(main, { email: 'a@b.co', captcha: value })
  await send(main)
  await welcome(page).getByRole('button', { name: 'Continue' }).click()
  await expect(page).toHaveURL(/slot-games/)
  expect(sent).toMatchObject([{ ...account, email: 'a@b.co' }])
})

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false })

  test('a password goes nowhere', async ({ page, site }) => {
    const sent = []
    page.on('request', (it) => it.isNavigationRequest() && sent.push(it.method()))
    await page.goto(site.url('plain', '/m/login/'))
    await field(page, 'password').fill('Sandbox123')
    await field(page, 'password').press('Enter')
    await page.goto(site.url('plain', '/m/home/'))
    expect(sent).toEqual(['GET', 'GET'])
  })
})

test('of two forms, the one that was sent shows its fault', async ({ page, site }) => {
  await site.open('twice', '/m/join/')
  for (const form of [page.locator('form').first(), page.locator('form').last()]) {
    await fill(form, { terms: true })
    await send(form)
    await expect(field(form, 'username')).toBeFocused()
  }
})

test('the popup leads on from a page for guests, to a home without the form', async ({
  page,
  site,
}) => {
  await site.open('twice', '/m/join/?affiliateCode=agent1')
  await page.locator('header [data-overlay=register]').click()
  const [popup, sent] = [page.getByRole('dialog', { name: 'Register' }), registrations(page)]
  await fill(popup, { ...account, terms: true })
  await send(popup)
  await welcome(page).getByRole('button', { name: 'Continue' }).click()
  await expect(page).toHaveURL(site.url('twice', '/m/home/'))
  expect(sent).toMatchObject([{ affiliateCode: 'agent1' }])
  await expect(page.locator('[data-section=hot]')).toBeVisible()
  await expect(page.locator('[data-section=register]')).toBeHidden()
})

test('the terms over a form have their own words and nothing else', async ({ page, site }) => {
  await site.open('twice', '/m/register/')
  await page.getByRole('link', { name: 'Read the terms' }).click()
  await expect(page.getByRole('dialog').locator('article')).toHaveText('We keep little.')
})

test('login holds an early submit too', async ({ page, site }) => {
  const arrive = await openSlowly({ page, site }, 'plain', '/m/login/')
  await fill(page, { username: 'member1', password: 'Sandbox123' })
  await send(page)
  await arrive()
  await expect(page).toHaveURL(site.url('plain', '/m/home/'))
})

for (const [as, name, to] of [
  ['member', 'Continue', /home/],
  ['trial', 'Register', /register/],
]) {
  test(`a ${as} never sees the form, and has a way on`, async ({ page, site }) => {
    const main = page.locator('main')
    const arrive = await openSlowly({ page, site }, 'plain', '/m/join/', { as })
    await expect(main.getByRole('link', { name: 'Continue' })).toBeVisible()
    await expect(field(main, 'username')).toBeHidden()
    await arrive()
    await site.settle()
    await expect(main.locator('form')).toHaveCount(0)
    await main.getByRole('link', { name }).click()
    await expect(page).toHaveURL(to)
  })
}

test('a brand’s own fields come in its order, and reach the console', async ({
  page,
  site,
  sandbox,
}) => {
  const [main, sent] = [page.locator('main'), registrations(page)]
  const arrive = await openSlowly({ page, site }, 'acme', '/m/join/')
  expect(await main.locator('[name]').evaluateAll((all) => all.map((it) => it.name))).toEqual([
    ...['extraFields.cpf', 'password', 'confirmPassword', 'extraFields.job'],
    ...['dialingCode', 'mobileNum', 'code', 'affiliateCode', 'extraFields.notPep'],
    ...['optIns.email', 'optIns.sms', 'terms'],
  ])
  await expect(main.locator(':checked:not(option)')).toHaveCount(0)
  await field(main, 'extraFields.job').selectOption('Nurse')
  await field(main, 'dialingCode').selectOption('84')
  await fill(main, {
    'extraFields.cpf': '529.982.247-26',
    mobileNum: '0912345678',
    'optIns.sms': true,
  })
  await arrive()
  await main.locator('form:not([data-holds])').getByRole('button', { name: 'Get code' }).click()
  await expect(field(main, 'code')).toBeFocused()
  const { username, ...secrets } = account
  await fill(main, { ...secrets, code: lastCode(sandbox.state), terms: true })
  await send(main)
  await expect(field(main, 'extraFields.cpf')).toBeFocused()
  await expect(main.locator('[aria-invalid]')).toHaveCount(2)
  await fill(main, { 'extraFields.cpf': '529.982.247-25', 'extraFields.notPep': true })
  await send(main)
  await welcome(page).getByRole('button', { name: 'Set my limits' }).click()
  await expect(page).toHaveURL(/safer/i)
  expect(
    sent.map(({ countryDialingCode, extraFields, optIns }) => [
      countryDialingCode,
      extraFields,
      optIns,
    ]),
  ).toEqual([['84', { cpf: '52998224725', job: 'rn', notPep: true }, { email: false, sms: true }]])
  await page.goto(site.url('acme', '/sandbox/accounts/acme'))
  await expect(page.locator('#sign-ups')).toContainText(
    /cpf\s*52998224725.*by email\s*No.*by sms\s*Yes/s,
  )
})

test('a reload keeps the brand’s fields, and no consent', async ({ page, site }) => {
  const main = page.locator('main')
  await site.open('acme', '/m/register/')
  const ticks = { 'extraFields.notPep': true, 'optIns.email': true, terms: true }
  await fill(main, { 'extraFields.cpf': '529', ...ticks })
  await field(main, 'extraFields.job').selectOption('Pilot')
  // Typing before the script arrives adds to the draft, and does not replace it.
  const arrive = await openSlowly({ page, site }, 'acme', '/m/vi/register/')
  await fill(main, { mobileNum: '085' })
  await arrive()
  await expect(field(main, 'extraFields.cpf')).toHaveValue('529')
  await fill(main, ticks)
  await page.reload()
  await expect(field(main, 'extraFields.job')).toHaveValue('Pilot')
  await expect(field(main, 'mobileNum')).toHaveValue('085')
  await expect(main.locator(':checked:not(option)')).toHaveCount(0)
})

test('the legal pages open over the form, which keeps everything', async ({ page, site }) => {
  const main = page.locator('main')
  await site.open('acme', '/m/join/')
  await fill(main, { password: 'Fresh1234', 'optIns.sms': true })
  await main.getByRole('link', { name: 'Read the terms' }).click()
  const link = page.getByRole('dialog', { name: 'Our terms' }).getByRole('link')
  await expect(link).toHaveAttribute('target', '_blank')
  await auditSheet(page)
  await page.goBack()
  await main.getByRole('link', { name: 'Privacy notice' }).click()
  await expect(page.getByRole('dialog', { name: 'Privacy notice' })).toContainText(
    'We keep little.',
  )
  await page.goBack()
  await expect(field(main, 'password')).toHaveValue('Fresh1234')
  await expect(field(main, 'optIns.sms')).toBeChecked()
  await expect(field(main, 'terms')).not.toBeChecked()
})

test('the popup carries on from the section beneath it', async ({ page, site }) => {
  const [main, sent] = [page.locator('main'), registrations(page)]
  const popup = page.getByRole('dialog', { name: 'Register' })
  await site.open('acme', '/m/join/')
  await main.getByRole('button', { name: 'With username' }).click()
  await fill(main, { ...account, 'extraFields.cpf': '52998224725' })
  const open = () => page.locator('header').getByText('Register').click()
  await open()
  await expect(field(popup, 'extraFields.cpf')).toHaveValue('52998224725')
  await auditSheet(page)
  const ids = await page.locator('[id]').evaluateAll((all) => all.map((it) => it.id))
  expect(new Set(ids).size).toBe(ids.length)
  await page.goBack()
  await expect(page.locator('form')).toHaveCount(1)
  await expect(field(main, 'password')).toHaveValue('Fresh1234')
  await open()
  await fill(popup, { 'extraFields.notPep': true, terms: true })
  await send(popup)
  await expect(welcome(page)).toBeVisible()
  expect(sent).toMatchObject([{ username: 'newbie', optIns: { email: false, sms: false } }])
})

test('the popup has the brand’s fields on a page without the form', async ({ page, site }) => {
  await site.open('acme', '/m/vi/home/')
  await page.locator('header [data-overlay=register]').click()
  const optIns = page.getByRole('dialog').getByRole('group', { name: /^Gửi cho tôi ưu đãi/ })
  await expect(optIns.getByRole('checkbox')).toHaveCount(2)
})

test('the br market asks for a CPF, checks it, and allows it one account', async ({
  page,
  site,
}) => {
  const [main, sent] = [page.locator('main'), registrations(page)]
  const cpf = main.getByLabel('CPF')
  async function register(username, typed) {
    await main.getByRole('button', { name: /usuário/ }).click()
    await fill(main, { ...account, username, 'extraFields.cpf': typed, terms: true })
    await send(main)
  }
  await site.open('rio', '/m/register/')
  await expect(cpf).toHaveAttribute('inputmode', 'numeric')
  await register('newbie', '123.456.789-00')
  await expect(cpf).toHaveAccessibleDescription(/Confira os 11 dígitos/)
  await register('newbie', '123.456.789-09')
  await expect(page.getByRole('dialog')).toContainText('newbie')

  await page.evaluate(() => sessionStorage.clear())
  await site.open('rio', '/m/register/')
  await register('another', '12345678909')
  await expect(cpf).toHaveAccessibleDescription(/já tem uma conta/)
  expect(sent.map((it) => it.extraFields)).toEqual(Array(2).fill({ cpf: '12345678909' }))
})

for (const [id, path] of [
  ['rio', '/m/register/'],
  ['acme', '/m/register/'],
  ['acme', '/m/join/'],
]) {
  test(`${path} of ${id}, with its own fields, is within the script budget`, async ({
    page,
    site,
  }) => {
    const total = await scriptBytes({ page, site }, id, path)
    await expect(field(page, 'extraFields.cpf')).toBeVisible()
    test.info().annotations.push({ type: 'Script', description: String(total) })
    expect(total).toBeLessThanOrEqual(125_000)
  })
}
