import { expect, test } from 'vitest'
import { em, loadFace } from '#sandbox/art/faces.ts'
import { fitText } from '#sandbox/art/fitting.ts'
import { writerFor } from '#sandbox/art/lettering.ts'

const room = { width: 300, height: 120, size: 60, lines: 3 }

test.each([
  ['A long welcome for every new player', ' '],
  ['首次存款即可获得额外奖励，适用条款。', ''],
  ['รับโบนัสต้อนรับสำหรับสมาชิกใหม่', ''],
])('%s wraps into its room and loses nothing', async (text, gap) => {
  const writer = writerFor(await loadFace('round'), text)
  const { lines, size } = fitText(writer, text, room)
  expect(lines.length).toBeGreaterThan(1)
  expect(lines.join(gap)).toBe(text)
  expect(lines.length * size * writer.leading).toBeLessThan(room.height + 0.01)
  for (const line of lines) {
    expect((writer.width(line) * size) / em).toBeLessThan(room.width + 0.01)
    expect(line).not.toMatch(/^[\p{P}\p{M}]/u)
  }
})
