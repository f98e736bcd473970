import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

async function chooseText() {
  await openSite({ as: 'member1' })
  const uploads = (await import('#parts/forms/uploads.ts')).createUploads()
  const { endSession } = await import('#core/session.ts')
  return { uploads, endSession, adding: uploads.add([new File(['words'], 'a.png')]) }
}

test('a choice that is still being read goes with the player', async () => {
  const { uploads, adding, endSession } = await chooseText()
  endSession()
  await adding
  expect(uploads.$state.get()).toEqual({ pictures: [] })
})

test('a form is not sent without a picture that is refused after the tap', async () => {
  const { uploads } = await chooseText()
  const call = vi.fn()
  expect([await uploads.send(call), call.mock.calls]).toEqual(['undecided', []])
  await uploads.send(call)
  expect(call).toHaveBeenCalledOnce()
})
