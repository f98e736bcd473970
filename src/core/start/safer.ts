import { $excluded, saferStatus } from '#core/safer/status.ts'
import { $session } from '#core/session.ts'
import { deviceStorage } from '#core/storage.ts'

const KEY = 'onBreak'

/** The last answer is kept, so that no offer shows while the gateway is being asked again. */
export function startSafer(): void {
  $excluded.set(!!$session.get() && deviceStorage.get(KEY) === true)
  saferStatus().$state.listen(({ data }) => {
    if (!data && $session.get()) return
    $excluded.set(!!data?.break)
    deviceStorage.set(KEY, data?.break && true)
  })
  saferStatus().ensure()
}
