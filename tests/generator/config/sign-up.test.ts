import { expect, test } from 'vitest'
import { live, load, minimal, reportOn, resolved } from './folder.ts'

const field = (settings, name = 'job') => ({ fields: { [name]: { label: 'Job', ...settings } } })

test.each([
  [{ optIns: [{ channel: 'sms', checked: true }] }, 'optIns[0].checked is true, but only a player'],
  [{ optIns: [{ channel: 'sms', required: true }] }, 'optIns[0].required is true, but a player'],
  [{ optIns: [{ channel: 'sms', default: true }] }, 'optIns[0].default is not a known key'],
  [{ optIns: ['sms', { channel: 'sms' }] }, 'signUp.optIns has "sms" twice'],
  [{ optIns: ['emial'] }, 'Did you mean "email"?'],
  [field({ type: 'checkbox', checked: true }), 'job.checked is not a known key'],
  [field({ type: 'checkbox', required: true }, 'newsletter'), 'Use signUp.optIns instead'],
  [field({}, 'Birthday'), 'the built-in name "birthday", which a brand cannot change or hide'],
  [field({}, 'terms'), 'the built-in name "terms"'],
  [field({}, 'my job'), 'is not a field’s name'],
  [{ fields: { job: {} } }, 'signUp.fields.job.label is missing'],
  [field({ type: 'choice' }), 'signUp.fields.job has no choices'],
  [field({ choices: ['a'] }), 'Remove it, or set type to "choice"'],
  [field({ type: 'choice', choices: ['a', { value: 'a' }] }), 'choices has "a" twice'],
  [field({ minLength: 5, maxLength: 4 }), 'minLength is 5, which is above maxLength'],
  [field({ type: 'date', max: '2030-02-30' }), 'which is no real day'],
  [field({ type: 'date', min: '2030-01-02', max: '2030-01-01' }), 'which is after max'],
  [field({ pattern: '[a' }), 'regular expression (Unterminated character class)'],
  [field({ pattern: '/^a$/i' }), 'has slashes around it'],
  [field({ pattern: '(\\w+)+' }), 'could freeze a phone'],
  [{ ...field({}), order: ['jbo'] }, 'which is not a field. Did you mean "job"?'],
  [{ order: ['captcha'] }, 'which has a fixed place'],
])('%j gets one located error', async (signUp, message) => {
  const { report, faults, brands } = await load({ 'acme.json': { ...minimal, signUp } })
  expect(report).toContain(message)
  expect(report).toMatch(/^brands\/acme\.json:\d+:\d+/)
  expect([faults.length, brands.length]).toEqual([1, 0])
})

test('a brand adds to its base’s fields, and an environment to both', async () => {
  const files = {
    '_base.json': { signUp: { ...field({}), optIns: ['sms'] } },
    'acme.json': {
      ...minimal,
      extends: './_base.json',
      signUp: field({ type: 'cpf' }, 'cpf'),
      environments: {
        staging: { signUp: { fields: { job: { required: true } }, order: ['cpf'] } },
      },
    },
  }
  expect((await resolved(files, { env: 'staging' })).content.signUp).toEqual({
    fields: {
      job: { type: 'text', label: 'Job', required: true },
      cpf: { type: 'cpf', label: 'Job', required: false },
    },
    optIns: [{ channel: 'sms' }],
    order: ['cpf'],
  })
})

test('a required field gets a warning where social login can pass it by', async () => {
  const firebase = { apiKey: 'key', authDomain: 'acme.firebaseapp.com' }
  const brand = { ...live, firebase, features: { GOOGLELOGIN3: true } }
  const warning = 'social login has no form'
  expect(await reportOn({ ...brand, signUp: field({ required: true }) })).toContain(warning)
  expect(await reportOn({ ...brand, signUp: field({}) })).not.toContain(warning)
})
