import { $query } from './address.ts'
import { gateway } from './connection.ts'
import { createForm } from './form.ts'
import { logIn } from './gateway/session.ts'
import { href, siteLink } from './links.ts'
import { go } from './navigation.ts'
import { beginSession } from './session.ts'

/** Goes on to what the player was doing. Only addresses of this site are followed. */
export function leaveLogin(): Promise<void> {
  return go(siteLink($query.get().next) ?? href('home'), { replace: true })
}

export const loginForm = createForm({
  draft: 'login',
  fields: { username: {}, password: { secret: true }, remember: { optional: true } },
  async send({ username, password, remember }) {
    beginSession(await logIn(gateway(), { username, password }), { remember: !!remember })
  },
})
