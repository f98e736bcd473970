import { expect, test } from 'vitest'
import { signUpFields } from '#contract/sign-up.ts'
import { planSignUp } from '#features/auth/sign-up-plan.ts'

const flags = {
  M: 'MOBILENUMREG3',
  P: 'MOBILENUMPASSREG3',
  V: 'REGMOBVERF3',
  S: 'MOBILEVERCODELOGIN3',
}

function plan(on, chosen, uses = {}, invited = false) {
  const all = { username: 'required', password: 'required', ...uses }
  const rule = (name) => [name, { enabled: !!all[name], required: all[name] === 'required' }]
  const rules = { fields: Object.fromEntries(signUpFields.map(rule)) }
  const isOn = (flag) => [...on].some((letter) => flags[letter] === flag)
  return planSignUp({ rules, isOn, chosen, invited })
}

const byName = 'confirmPassword password username'
const verified = 'code confirmPassword mobileNum password username'
const byMobile = 'code mobileNum'
const withPassword = 'code confirmPassword mobileNum password'

test.each([
  // Flags on, the fields at the start, and those after choosing "username".
  ['', byName, byName],
  ['S', byName, byName],
  ['P', byName, byName],
  ['PS', byName, byName],
  ['V', verified, verified],
  ['VS', verified, verified],
  ['PV', verified, verified],
  ['PVS', verified, verified],
  ['M', withPassword, byName],
  ['MS', byMobile, byName],
  ['MP', withPassword, byName],
  ['MPS', withPassword, byName],
  ['MV', withPassword, verified],
  ['MVS', byMobile, verified],
  ['MPV', withPassword, verified],
  ['MPVS', withPassword, verified],
])('with flags %j the form asks for %s, or %s', (on, atStart, afterChoosing) => {
  const asked = (chosen) => Object.keys(plan(on, chosen).fields).sort().join(' ')
  expect([asked(''), asked('username')]).toEqual([atStart, afterChoosing])
  expect(plan(on, '').methods).toEqual(on.includes('M') ? ['mobileNum', 'username'] : ['username'])
})

test.each(signUpFields.filter((name) => !['username', 'password'].includes(name)))(
  '%s follows the rule set',
  (name) => {
    for (const use of [undefined, 'optional', 'required']) {
      expect(plan('MPS', 'username', { [name]: use }).fields[name]).toBe(use)
      const onMobile = name === 'mobileNum' ? 'required' : use
      expect(plan('MPS', 'mobileNum', { [name]: use }).fields[name]).toBe(onMobile)
    }
  },
)

test('a valid link hides the invitation field, and the rule set can turn usernames off', () => {
  expect(plan('', '', { affiliateCode: 'required' }, true).fields.affiliateCode).toBeUndefined()
  expect(plan('MPS', 'username', { username: undefined }).methods).toEqual(['mobileNum'])
})
