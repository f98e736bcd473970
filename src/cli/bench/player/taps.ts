import { setTimeout as sleep } from 'node:timers/promises'
import type { Figures } from '#cli/bench/case.ts'
import { onPhone, type Phone, type Stage } from './stage.ts'

/** How long a finger stays down in an ordinary tap, in milliseconds. */
const PRESS = 80

/** Runs in the page: from the finger's release until a frame that holds `result` has been painted. */
function untilPainted(result: string) {
  if (document.querySelector(result)) throw new Error(`${result} is there before the tap.`)
  const taken = new Promise<number>((resolve, reject) => {
    setTimeout(reject, 10_000, new Error(`The tap did not bring ${result}.`))
    const watch = ({ timeStamp }: Event) => {
      const check = () => {
        if (!document.querySelector(result)) return void requestAnimationFrame(check)
        // A task that is queued during a frame runs after its paint.
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now() - timeStamp)
        port2.postMessage(0)
      }
      requestAnimationFrame(check)
    }
    addEventListener('pointerup', watch, { once: true, capture: true })
  })
  return { taken }
}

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

async function tap(phone: Phone, target: string, result: string): Promise<number> {
  const { page, devtools, settle } = phone
  const timing = await page.evaluateHandle(untilPainted, result)
  await putFingerOn(phone, target)
  await sleep(PRESS)
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  const milliseconds = await timing.evaluate(({ taken }) => taken)
  await settle()
  // Lets the fade or the slide end.
  await sleep(400)
  return milliseconds
}

/** Each is the first of its kind in the visit, so its code is as cold as it gets. */
export function measureTaps(stage: Stage): Promise<Figures> {
  return onPhone(stage, async (phone) => {
    const press = (button: string) => tap(phone, button, `${button}[aria-pressed=true]`)
    await phone.open('/m/slot-games/')
    await phone.slowDown()
    const heart = 'li:has([data-game]) > button[aria-pressed=false]'
    const name = await phone.page.locator(heart).first().getAttribute('aria-label')
    return {
      'favourite ms': await press(`button[aria-label=${JSON.stringify(name)}]`),
      'filter ms': await press('main fieldset + fieldset > :nth-child(2)'),
      'tab ms': await press('main div + fieldset > :nth-child(2)'),
      'sheet ms': await tap(phone, 'main [aria-label=Filter]', 'dialog[open] fieldset'),
    }
  })
}

/** Each page is new to the browser, and has been prefetched. */
export function measurePageChanges(stage: Stage): Promise<Figures> {
  return onPhone(stage, async (phone) => {
    async function follow(path: string, content: string): Promise<number> {
      const link = `nav a[href="${path}"]`
      await touch(phone, link)
      return tap(phone, link, `body:has(${link}[aria-current=page]) main ${content}`)
    }
    await phone.open('/m/fish-games/')
    await phone.slowDown()
    return {
      'list ms': await follow('/m/slot-games/', '[data-game]'),
      'home ms': await follow('/m/home/', '[data-game]'),
      'promotions ms': await follow('/m/activity/', '*'),
    }
  })
}
