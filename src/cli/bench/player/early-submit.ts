import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Figures } from '#cli/bench/case.ts'
import { logins } from '#cli/open-sandbox.ts'
import { onPhone, paths, type Stage } from './stage.ts'

declare global {
  var earlySubmit: Promise<{ painted: number; accepted: number; isBusy: boolean }>
}

/**
 * Runs in the page, before its own scripts. From the first paint on, it tries in each frame to type
 * the values, tick the terms and press the button, as far as a player could.
 */
function submitEarly(values: Record<string, string>): void {
  const find = (selector: string) => document.querySelector<HTMLInputElement>(`main ${selector}`)
  function press(control: HTMLInputElement | null): boolean {
    if (!control?.checkVisibility({ visibilityProperty: true }) || control.disabled) return false
    if (getComputedStyle(control).pointerEvents === 'none') return false
    control.click()
    return true
  }
  function type([name, value]: [string, string]): boolean {
    const field = find(`[name=${name}]`)
    field?.focus()
    if (field === document.activeElement && !field?.value) {
      document.execCommand('insertText', false, value)
    }
    return field?.value === value
  }
  function attempt(): boolean {
    if (!Object.entries(values).every(type)) return false
    press(find('[name=terms]:not(:checked)'))
    return press(find('[type=submit]'))
  }
  const frame = () => new Promise(requestAnimationFrame)
  async function run() {
    const painted = await new Promise<number>((resolve) => {
      new PerformanceObserver((list) => {
        const [paint] = list.getEntriesByName('first-contentful-paint')
        if (paint) resolve(paint.startTime)
      }).observe({ type: 'paint' })
    })
    // The time that typing takes is the player's own, so an attempt counts from its start.
    let accepted = performance.now()
    while (!attempt()) {
      if (accepted > 20_000) throw new Error('The form took no submit.')
      await frame()
      accepted = performance.now()
    }
    await frame()
    return { painted, accepted, isBusy: !!find(':is(form, [type=submit])[aria-busy=true]') }
  }
  globalThis.earlySubmit = run()
}

/** A first visit by a guest who has confirmed their age. */
function measureForm(stage: Stage, form: 'login' | 'register', values: Record<string, string>) {
  const { MC_SESSION_INFO: _, ...guest } = stage.member
  return onPhone(
    stage,
    async ({ page, slowly }) => {
      let sent = 0
      page.on('request', (request) => {
        if (request.method() !== 'GET' && request.url().endsWith(`/${form}`)) sent++
      })
      await page.addInitScript(submitEarly, values)
      const { painted, accepted, isBusy } = await slowly(async () => {
        await page.goto(stage.origin + paths[form], { waitUntil: 'commit' })
        await page.waitForFunction(() => 'earlySubmit' in globalThis)
        return page.evaluate(() => earlySubmit)
      })
      const signedIn = page.locator('html[data-signed-in]').waitFor({ timeout: 10_000 })
      const isIn = await signedIn.then(() => true).catch(() => false)
      await sleep(300)
      const isRight = isBusy && isIn && sent === 1
      return { painted, accepted, faults: Number(!isRight) }
    },
    guest,
  )
}

/** A fault is a submit that was not shown as busy, not sent just once, or did not sign in. */
export async function measureForms(stage: Stage): Promise<Figures> {
  const { password } = logins.member
  const newcomer = { username: `bench${randomInt(1e6)}`, password, confirmPassword: password }
  const login = await measureForm(stage, 'login', logins.member)
  const register = await measureForm(stage, 'register', newcomer)
  return {
    'login paint ms': login.painted,
    'login usable ms': login.accepted,
    'register paint ms': register.painted,
    'register usable ms': register.accepted,
    faults: login.faults + register.faults,
  }
}
