import { Ajv2020 } from 'ajv/dist/2020.js'
import { expect, test } from 'vitest'
import { handlers } from '#sandbox/handlers.ts'
import { components, operations, parameterSchema } from '#sandbox/http/document.ts'
import { requestFaults, responseFaults } from './contract.ts'
import { openHarness } from './harness.ts'

const operation = (id) => operations.find(({ operationId }) => operationId === id)
const headers = { Merchant: 'acme' }

test('every schema in the document is valid JSON Schema', () => {
  const ajv = new Ajv2020()
  const own = operations.flatMap((each) => [
    parameterSchema(each, 'query'),
    parameterSchema(each, 'header'),
    ...[each.requestBody, each.responses[200]]
      .flatMap((part) => Object.values(part?.content ?? {}))
      .map(({ schema }) => schema),
  ])
  const all = [...Object.values(components.schemas), ...own]
  expect(all.filter((schema) => !ajv.validateSchema(schema))).toEqual([])
})

test('the sandbox answers exactly the documented operations', async () => {
  expect(Object.keys(handlers).sort()).toEqual(operations.map((each) => each.operationId).sort())
  const { request } = openHarness()
  for (const each of operations) {
    const response = await request(each.path, { method: each.method, headers })
    expect(await responseFaults(each, response)).toEqual([])
  }
  expect((await request('/wps/nothing', { headers })).status).toBe(404)
})

test.each([
  ['a wrong type', { success: true, value: { sumBalance: null } }, 200, 'sumBalance must be'],
  ['an extra field', { success: true, value: { sumBalance: 1, extra: 1 } }, 200, 'extra'],
  ['an unlisted code', { success: false, errorCode: 'odd' }, 400, 'does not list odd'],
  ['a wrong status', { success: false, errorCode: 'session.expired' }, 400, 'as status 400'],
])('the contract check sees %s in a response', async (_, body, status, fault) => {
  const faults = await responseFaults(operation('wallet'), Response.json(body, { status }))
  expect(faults.join()).toContain(fault)
})

test('the contract check sees missing and extra parts of a request', async () => {
  const request = new Request('http://a.test/?pageSize=0&colour=red')
  const faults = (await requestFaults(operation('gameList'), request)).join()
  for (const name of ['Merchant', 'pageNo', 'pageSize must be >= 1', 'colour']) {
    expect(faults).toContain(name)
  }
})

test.each([
  ['not JSON', '{"type":', 400, 'The body is not JSON.'],
  ['without a field', '{"type":"username","username":"a"}', 400, "property 'password'"],
  ['wrongly typed', '{"type":"username","username":1,"password":""}', 400, 'body.username must be'],
  ['too large', 'x'.repeat(65_537), 413, 'over 65536 bytes'],
])('a body that is %s is refused by name', async (_, body, status, message) => {
  const response = await openHarness().request('/wps/session/login', {
    method: 'POST',
    headers,
    body,
  })
  expect(response.status).toBe(status)
  expect((await response.json()).message).toContain(message)
})

test('another origin may call the gateway, and read its failures', async () => {
  const { request, setFaults } = openHarness()
  await setFaults({ failures: [{ kind: 'busy' }] })
  const preflight = await request('/wps/member/info', {
    method: 'OPTIONS',
    headers: { 'Access-Control-Request-Headers': 'authorization,merchant' },
  })
  expect(preflight.status).toBe(204)
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization,merchant')
  const busy = await request('/wps/member/info', { headers })
  expect(busy.headers.get('access-control-allow-origin')).toBe('*')
  expect(busy.headers.get('access-control-expose-headers')).toBe('Date,Retry-After')
  await setFaults({ maintenance: true })
  const closed = await request('/wps/member/info', { headers })
  expect(closed.headers.get('access-control-allow-origin')).toBe('*')
})
