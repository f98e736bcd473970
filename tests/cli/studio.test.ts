import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { listen } from '#cli/server/listen.ts'
import { studioHandler } from '#cli/studio/app.ts'
import { folderOf } from './support.ts'

const written = [
  '{',
  '\t// Agreed with the designer.',
  '\t"theme": { "primary": "#0a7d5a" /* jade */ },',
  '\t"name": "Jade",',
  '\t"features": { "rewcen3": false },',
  '\t"merchantCode": "jade01",',
  '\t"languages": ["EN"],',
  '}',
  '',
].join('\r\n')

async function open() {
  const dir = folderOf({ 'jade.json': written })
  const [brand] = await readBrands({ dir })
  const rebuilt = []
  const rebuild = async (brand) => rebuilt.push(brand.public.name)
  const { port, close } = await listen(
    studioHandler([{ brand, port: 1 }], '', { brands: dir, rebuild }),
  )
  onTestFinished(close)
  const origin = `http://127.0.0.1:${port}`
  const post = (action, changes, headers = { origin }) =>
    new Promise((resolve) => {
      const sent = request(
        `${origin}/api/brands/jade/${action}`,
        { method: 'POST', headers },
        async (answer) =>
          resolve({ status: answer.statusCode, ...JSON.parse((await answer.toArray()).join('')) }),
      )
      sent.end(JSON.stringify(changes))
    })
  return { post, rebuilt, text: () => readFileSync(join(dir, 'jade.json'), 'utf8') }
}

test('a save changes only what was edited, and rebuilds the brand', async () => {
  const { post, rebuilt, text } = await open()
  const changes = { name: 'Jade "2"', theme: { primary: '#ff0000' }, features: { REWCEN3: true } }
  expect(await post('check', changes)).toMatchObject({ messages: [], brand: changes })
  expect(text()).toBe(written)
  await post('save', changes)
  const expected = written
    .replace('#0a7d5a', '#ff0000')
    .replace('"Jade"', '"Jade \\"2\\""')
    .replace('false', 'true')
  expect([text(), rebuilt]).toEqual([expected, ['Jade "2"']])
})

test('new keys are added, and the comments stay', async () => {
  const { post, text } = await open()
  const { brand } = await post('save', { languages: ['vi', 'fil'], theme: { preset: 'royal' } })
  expect(brand).toMatchObject({ languages: ['vi', 'fil'], theme: { preset: 'royal' } })
  expect(text()).toMatch(/Agreed with the designer.*jade \*\/.*"name".*"TL-PH"/s)
})

test('an invalid change gets the validator’s message, and nothing is written', async () => {
  const { post, rebuilt, text } = await open()
  const { messages, brand } = await post('save', { theme: { primary: 'greenish' } })
  expect(messages).toEqual([expect.stringMatching(/jade\.json:3:\d+ .*greenish/)])
  expect([brand, text(), rebuilt]).toEqual([undefined, written, []])
})

test.each([
  ['no origin', {}],
  ['another site', { origin: 'http://other.test' }],
  ['another name for this machine', { origin: 'http://other.test', host: 'other.test' }],
])('a write with %s is refused', async (_, headers) => {
  const { post, text } = await open()
  expect([(await post('save', { name: 'Taken' }, headers)).status, text()]).toEqual([403, written])
})
