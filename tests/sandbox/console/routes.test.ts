import { afterAll, expect, test } from 'vitest'
import { listHotGames } from '#gateway/games.ts'
import { sendMessage } from '#sandbox/state/outbox.ts'
import { visit } from '#tests/sandbox/game/visit.ts'

const { sandbox, gateway, send } = visit()
afterAll(() => sandbox.close())

const page = async () => (await send('/sandbox/')).text()
const submit = (form) =>
  send('/sandbox/', { method: 'POST', body: new URLSearchParams({ scope: 'shop', ...form }) })

test('it shows accounts, merchants and the outbox, as text', async () => {
  sendMessage(sandbox.state, {
    merchant: 'shop',
    channel: 'sms',
    to: '+15550100',
    text: '<i>012345',
  })
  const text = await page()
  for (const part of ['member1', 'agent1', 'Sandbox123', 'shop · USD', '&lt;i&gt;012345']) {
    expect(text).toContain(part)
  }
})

test('a switch takes effect until it is cleared', async () => {
  await submit({ maintenance: 'on' })
  expect(await page()).toContain('Faults on')
  await expect(listHotGames(gateway)).rejects.toMatchObject({ kind: 'maintenance' })
  await submit({ maintenance: 'on', clear: 'on' })
  expect(await listHotGames(gateway)).not.toEqual([])
})

test('a bad value is named and changes nothing', async () => {
  await submit({ kind: 'busy', times: '2', path: '/wps/game', after: 'on' })
  const response = await submit({ latency: 'slow' })
  expect(response.status).toBe(400)
  expect(await response.text()).toContain('Latency &quot;slow&quot; is not a whole number')
  expect(sandbox.state.faults.get('shop').failures).toEqual([
    { kind: 'busy', times: 2, path: '/wps/game', when: 'after' },
  ])
})

test('fields are named only for the failures that spoil fields', async () => {
  await submit({ kind: 'null', fields: 'sumBalance, id' })
  const response = await submit({ kind: 'drop', fields: 'id' })
  expect(await response.text()).toContain('go only with missing, null or wrongly typed fields')
  expect(sandbox.state.faults.get('shop').failures).toEqual([
    { kind: 'null', fields: ['sumBalance', 'id'] },
  ])
})
