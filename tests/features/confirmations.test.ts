import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { languages } from '#contract/locales.ts'

/** The button that says no, and those that say yes beside it. */
const buttons = {
  'common.cancel': [
    'cashier.remove',
    'club.redeem',
    'inbox.delete',
    'safer.begin',
    'security.logOutOthers',
    'shell.logOut',
  ],
  'common.back': ['agency.decline'],
  'payout.keep': ['cashier.cancelWithdrawal'],
}

test.each(languages)('in %s, neither button of a confirmation holds the other’s words', (tag) => {
  const messages = JSON.parse(readFileSync(`src/locales/${tag}.json`, 'utf8').toLowerCase())
  for (const [dismiss, actions] of Object.entries(buttons)) {
    for (const action of actions) {
      const [no, yes] = [dismiss, action].map((key) => messages[key.toLowerCase()])
      expect.soft(yes).not.toContain(no)
      expect.soft(no).not.toContain(yes)
    }
  }
})
