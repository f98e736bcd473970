import { type Route, type RouteName, routes } from '#contract/routes.ts'
import { routeAt } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go, here, leave } from '#core/navigation.ts'
import { openOverlay } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { $session, type Role, roleOf } from '#core/session.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import { requireNoBreak } from './break-guard.ts'
import { handoffOf } from './handoffs.ts'
import { $breakStatus, saferStatus } from './safer-status.ts'

type Access = Route['access']

const allowed: Record<NonNullable<Access>, Role[]> = {
  player: ['trial', 'member', 'agent'],
  member: ['member', 'agent'],
  agent: ['agent'],
}

export function accessOf(name: RouteName): Access {
  return routes[name].access
}

export function permits(access: Access, role: Role): boolean {
  return !access || allowed[access].includes(role)
}

async function handOff(route: RouteName, address: string, replace: boolean): Promise<void> {
  try {
    if (routes[route].invites) {
      // No page change follows, which would have asked.
      saferStatus().ensure()
      await requireNoBreak()
    }
    leave(address, { replace })
  } catch (error) {
    if ($breakStatus.get() === 'break') go(href('saferPlay'), { replace })
    else toastFailure(error)
  }
}

/**
 * Whether the player may go on. If not, they are told why. A guest is sent to log in, a trial player
 * is offered a real account, and both then come back to `next`. If `next` is handed off, anyone is
 * sent to the platform's page, which has its own login.
 */
export function requireAccess(access: Access, next = here(), { replace = false } = {}): boolean {
  const route = next === here() ? page().route : routeAt(next.replace(/[?#].*/, ''))
  const handoff = handoffOf(route)
  if (route && handoff) {
    handOff(route, handoff, replace)
    return false
  }
  const role = roleOf($session.get())
  if (permits(access, role)) return true
  if (role === 'guest') {
    toast(t('errors.logInFirst'), { duration: toastDurations.short })
    go(href('login', { next }), { replace })
  } else {
    const left = replace ? go(href('home'), { replace }) : Promise.resolve()
    if (role === 'trial') left.then(() => openOverlay('realAccount', { next }))
    else toast(t('errors.notAllowed'), { duration: toastDurations.short })
  }
  return false
}

/** Leaves the page shown if it is not for this player. */
export function guardPage(): void {
  requireAccess(accessOf(page().route), here(), { replace: true })
}
