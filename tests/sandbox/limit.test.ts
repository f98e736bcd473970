import { expect, test } from 'vitest'
import { getBalance, logOut } from '#gateway/session.ts'
import { listen, openHarness } from './harness.ts'

test('over a socket, a call with no stated length is answered, and one too long refused', async () => {
  const { sandbox, signIn } = openHarness()
  const origin = await listen(sandbox.fetch)
  const player = await signIn('member1', { origin, fetch })
  await logOut(player)
  await expect(getBalance(player)).rejects.toMatchObject({ kind: 'expired' })

  const body = new Blob(['x'.repeat(70_000)]).stream()
  const init = { method: 'POST', headers: { merchant: 'acme' }, body, duplex: 'half' }
  expect((await fetch(`${origin}/wps/session/login`, init)).status).toBe(413)
})
