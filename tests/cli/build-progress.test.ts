import { afterEach, expect, test, vi } from 'vitest'
import { createProgress } from '#cli/build-progress.ts'

afterEach(() => vi.unstubAllEnvs())

function run(terminal) {
  const written = []
  const progress = createProgress({ ...terminal, write: (text) => written.push(text) })
  progress.show('compile', 0, 0)
  for (let done = 1; done <= 600; done++) progress.show('render', done, 600)
  progress.clear()
  return written
}

test('a log gets a few plain lines', () => {
  expect(run({}).join('')).toBe(
    'Compiling scripts and styles…\nRendering pages…\nRendering pages: 500 of 600\n',
  )
})

test('a terminal gets one line, redrawn and then wiped', () => {
  vi.stubEnv('TERM', 'xterm')
  const written = run({ isTTY: true, columns: 80 })
  expect(written[300]).toBe('\rRendering pages ██████████░░░░░░░░░░ 300/600\x1b[K')
  expect(written.at(-1)).toBe('\r\x1b[K')
  expect(written.join('')).not.toContain('\n')
})
