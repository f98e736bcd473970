import { setTimeout as sleep } from 'node:timers/promises'
import type { Figures } from '#cli/bench/case.ts'
import { onPhone, type Phone, paths, type Stage } from './stage.ts'
import { type Goal, stopwatch } from './stopwatch.ts'

/** How long a finger stays down in an ordinary tap, in milliseconds. */
const PRESS = 80

async function putFingerOn({ page, devtools }: Phone, target: string): Promise<void> {
  const control = page.locator(target).first()
  await control.scrollIntoViewIfNeeded()
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {}
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
}

/** Touches a link without tapping it, and waits for what that fetches. */
export async function touch(phone: Phone, target: string): Promise<void> {
  await putFingerOn(phone, target)
  await phone.devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] })
  await phone.settle()
}

/** Waits for what a tap has started, and for its fade or slide. */
export async function rest({ settle }: Phone): Promise<void> {
  await settle()
  await sleep(400)
}

/** The milliseconds from the finger's release until the goal is on the screen. */
export async function tap(phone: Phone, target: string, goal: Goal): Promise<number> {
  const watch = await stopwatch(phone.page, goal)
  await watch.evaluate(({ start }) => {
    addEventListener('pointerup', (event) => start(event.timeStamp), { once: true, capture: true })
  })
  const milliseconds = await phone.slowly(async () => {
    await putFingerOn(phone, target)
    await sleep(PRESS)
    await phone.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    return watch.evaluate(({ taken }) => taken)
  })
  if (Number.isNaN(milliseconds)) throw new Error(`A tap on ${target} did not bring ${goal.shown}.`)
  await rest(phone)
  return milliseconds
}

/** Each is the first of its kind in the visit, so its code is as cold as it gets. */
export function measureTaps(stage: Stage): Promise<Figures> {
  return onPhone(stage, async (phone) => {
    const press = (button: string) => tap(phone, button, { shown: `${button}[aria-pressed=true]` })
    await phone.open(paths.list)
    await phone.installed()
    const heart = 'li:has([data-game]) > button[aria-pressed=false]'
    const name = await phone.page.locator(heart).first().getAttribute('aria-label')
    return {
      'favourite ms': await press(`button[aria-label=${JSON.stringify(name)}]`),
      'filter ms': await press('main [aria-label="Game type"] > :first-child'),
      'tab ms': await press('main [aria-label=Show] > :nth-child(2)'),
      'sheet ms': await tap(phone, 'main [aria-label^=Filter]', { shown: 'dialog[open] fieldset' }),
    }
  })
}
