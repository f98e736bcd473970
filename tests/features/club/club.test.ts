import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { claimReward } from '#gateway/club.ts'
import { openSite } from '#tests/core/harness.ts'

test('a reward claimed on another device stops being offered once its claim is refused', async () => {
  const { signIn, brand } = await openSite({ as: 'member1' })
  const { claim, rewards } = await import('#features/club/rewards-store.ts')
  const list = rewards('centre')
  onTestFinished(list.$state.listen(() => {}))
  await list.ensure()
  const first = () => list.$state.get().data[0]
  const elsewhere = await signIn('member1', { merchantCode: brand.merchantCode })
  await claimReward(elsewhere, first().id, randomUUID())
  await claim(first())
  await expect.poll(() => first().status).toBe('claimed')
})

test('the security centre takes only the e-mail addresses that registration does', async () => {
  await openSite({ as: 'member1' })
  const { emailForm } = await import('#features/security/forms.ts')
  const passes = (address) => {
    emailForm.set('email', address)
    return emailForm.check('email')
  }
  expect(['a@b.example', 'a@b..example', 'a@.b.example'].map(passes)).toEqual([true, false, false])
})

test('a wrong password in the security centre is shown beside its field', async () => {
  await openSite({ as: 'member1' })
  const { emailForm } = await import('#features/security/forms.ts')
  emailForm.set('email', 'a@b.example')
  emailForm.set('password', 'wrong')
  await emailForm.submit()
  expect(emailForm.$state.get().errors).toEqual({ password: 'The login password is wrong.' })
})
