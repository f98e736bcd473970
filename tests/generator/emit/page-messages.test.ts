import { expect, test } from 'vitest'
import { errorMessages, keyStarts, withMessages } from '#generator/emit/page-messages.ts'

const script = (text, needs = [], imports = []) => ({ needs, imports, keyStarts: keyStarts(text) })
const assets = new Map([
  ['boot.1.js', script('t("common.back")')],
  ['shell.1.js', script('', ['boot.1.js', 'menu.1.js'], ['boot.1.js'])],
  ['menu.1.js', script('t(`menu.title`)')],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text of a script
  ['wallet.1.js', script('t(`cashier.state.${a}`);t("cashier.rows",b)', ['sheet.1.js'])],
  ['sheet.1.js', script("t('cashier.sheet');fail({code:'own.code'})")],
])
const own = [
  'common.back',
  'cashier.state.paid',
  'cashier.rows_one',
  'cashier.sheet',
  'cashier.error.own.code',
]
const errors = ['errors.offline']
const keys = [...own, ...errors, 'menu.title', 'cashier.other', 'cashier.error.amount']
const all = Object.fromEntries(keys.map((key) => [key, '</script>$&']))

test('a page gets the messages that its scripts name, as text', () => {
  const page = '<script type="application/json" id="page-data">{"route":"wallet"}</script>'
  const html = withMessages(page, { assets }, ['shell.1.js', 'wallet.1.js'], all)
  const { messages } = JSON.parse(/>(.*?)<\/script>/.exec(html)[1])
  expect(messages).toEqual(Object.fromEntries(own.map((key) => [key, '</script>$&'])))
})

test('every page has the general failures', () => {
  expect(Object.keys(errorMessages(all))).toEqual(errors)
})
