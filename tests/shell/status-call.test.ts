import { expect, test } from 'vitest'
import { describeStatusCall } from '#shell/status-call.ts'

const gateway = {
  base: 'https://api.example/v2',
  headers: { merchant: 'X-Site', language: 'X-Lang', token: 'X-Key' },
  languages: { en: 'en-GB' },
  paths: { saferStatus: '/wps/limits' },
  timeouts: { read: 1000 },
  lacks: [],
}
const describe = (settings, tools = ['timeout']) =>
  describeStatusCall({ language: 'en', brand: { tools, gateway: { ...gateway, ...settings } } })

test("the head script's call has the brand's own address and headers", async () => {
  const headers = [
    ['x-lang', 'en-GB'],
    ['x-site', '_merchant_'],
  ]
  const url = 'https://api.example/v2/limits'
  expect(JSON.parse(await describe())).toEqual({ url, headers: [['x-key', '_token_'], ...headers] })
  expect(JSON.parse(await describe({ tokenInQuery: true }))).toEqual({
    url: `${url}?token=_token_`,
    headers,
  })
})

test('there is none with an adapter, without tools, or where the platform lacks it', async () => {
  expect(await describe({ adapter: '/m/_assets/adapter.js' })).toBeUndefined()
  expect(await describe({}, [])).toBeUndefined()
  expect(await describe({ lacks: ['saferStatus'] })).toBeUndefined()
})
