import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { expect, onTestFinished } from 'vitest'
import { createGateway } from '#gateway/client.ts'
import { logIn } from '#gateway/session.ts'
import { scaledCatalogue } from '#sandbox/catalogue/scaled.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { operationOf, requestFaults, responseFaults } from './contract.ts'

const catalogues = new Map()
const origin = 'http://sandbox.test'

export const settings = {
  base: '/wps',
  paths: {},
  headers: { token: 'Authorization', merchant: 'Merchant', language: 'Language' },
  tokenInQuery: false,
  languages: {},
  encryption: 'none',
  lacks: [],
  sessionTypes: { 0: 'member', 1: 'agent', 2: 'agent' },
  timeouts: { read: 60_000, write: 60_000 },
}

/**
 * The real client on a real sandbox, for one test. The test fails if any request or response
 * between them differs from the OpenAPI document. Takes the options of `createSandbox`.
 */
export function openHarness(options = {}) {
  const clock = { time: Date.UTC(2030, 0, 1) }
  const { scale } = options
  const catalogue = catalogues.get(scale) ?? (scale ? scaledCatalogue(scale) : seedCatalogue())
  catalogues.set(scale, catalogue)
  const sandbox = createSandbox({ catalogue, now: () => clock.time, ...options })
  const { state } = sandbox
  const faults = []
  /** Operation ids, in the order they were called. */
  const calls = []
  onTestFinished(() => {
    sandbox.close()
    expect(faults, 'differences from the OpenAPI document').toEqual([])
  })

  async function checkedFetch(input, init) {
    const request = new Request(input, init)
    const operation = operationOf(request)
    if (!operation) {
      faults.push(`${request.method} ${request.url} is not documented`)
      return sandbox.fetch(request)
    }
    calls.push(operation.operationId)
    const sent = request.clone()
    const spoiling = [...state.faults.values()].some(
      ({ failures, absent }) => failures?.length || absent?.includes(operation.operationId),
    )
    const response = await sandbox.fetch(request)
    faults.push(...(await requestFaults(operation, sent)))
    const isForeign = state.profile !== 'full'
    if (!spoiling && (!isForeign || operation['x-specified'])) {
      faults.push(...(await responseFaults(operation, response.clone(), isForeign)))
    }
    return response
  }

  /** A visitor's client. Takes the options of `createGateway`. */
  function gateway({ merchantCode = 'acme', ...rest } = {}) {
    const { currency, timeZone } = state.merchant(merchantCode)
    return createGateway({
      settings,
      merchantCode,
      language: 'en',
      currency,
      timeZone,
      origin,
      fetch: checkedFetch,
      ...rest,
    })
  }

  /** A client signed in to a seeded account, with its `session`. */
  async function signIn(username = 'member1', options = {}) {
    const session = await logIn(gateway(options), { username, password: 'Sandbox123' })
    return { ...gateway({ session: () => session, ...options }), session }
  }

  /** Unchecked, for the sandbox's own pages and for requests that are wrong on purpose. */
  const request = (path, init) => sandbox.fetch(new Request(origin + path, init))

  async function setFaults(switches, merchant = '*') {
    const body = JSON.stringify(switches)
    const response = await request(`/sandbox/api/faults/${merchant}`, { method: 'PUT', body })
    expect(response.status, await response.text()).toBe(200)
  }

  return { sandbox, state, clock, calls, fetch: checkedFetch, gateway, signIn, request, setFaults }
}

/** Serves a fetch handler on a loopback port until the test ends, and returns its origin. */
export async function listen(fetch) {
  const server = serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(server, 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return `http://127.0.0.1:${server.address().port}`
}
