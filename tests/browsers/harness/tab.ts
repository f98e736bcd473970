// What a player does, in WebDriver's terms. WebDriver waits for nothing, so each step does.
import { expect } from 'playwright/test'
import { waitingIsland } from '#integration/astro-internals.ts'

// The next three run in the page.

/** The matches that are drawn and not behind a sheet, and whose label or text is `name`. */
function shown(selector, name) {
  const sheet = [...document.querySelectorAll('dialog:modal')].at(-1)
  const nameOf = (it) =>
    (it.getAttribute('aria-label') ?? it.textContent).replace(/[\u2066-\u2069]/g, '')
  return [...document.querySelectorAll(selector)]
    .filter((it) => it.getClientRects().length && getComputedStyle(it).visibility === 'visible')
    .filter((it) => !sheet || sheet.contains(it))
    .filter((it) => !name || new RegExp(name).test(nameOf(it).trim()))
}

/** Brings an element under a finger, and says whether it is still and nothing covers it. */
async function isInReach(element) {
  const middle = () => {
    const { x, y, width, height } = element.getClientRects()[0]
    return [x + width / 2, y + height / 2]
  }
  const isOnTop = () => element.contains(document.elementFromPoint(...middle()))
  if (!isOnTop()) element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' })
  const before = middle()
  await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)
  const isArriving = document
    .getAnimations()
    .some(({ playState, effect }) => playState === 'running' && effect.target?.contains(element))
  return !isArriving && !element.disabled && isOnTop() && `${before}` === `${middle()}`
}

/** What is unfinished, if anything is within a few frames. With `whole`, also below the screen. */
async function unfinished(waitingIsland, whole) {
  for (let frame = 0; frame < 3; frame++) {
    await new Promise(requestAnimationFrame)
    await new Promise((done) => setTimeout(done))
    if (document.readyState !== 'complete' || !window.probe) return 'the page is loading'
    if (window.probe.calls) return 'a call has no answer'
    const island = document.querySelector(waitingIsland)
    if (island) return `${island.cloneNode().outerHTML.slice(0, 200)} did not hydrate`
    for (const busy of document.querySelectorAll('[aria-busy=true], [data-waiting]')) {
      if (!busy.getClientRects().length) continue
      if (whole) busy.scrollIntoView({ block: 'center', behavior: 'instant' })
      else if (busy.getBoundingClientRect().top > innerHeight) continue
      return `${busy.cloneNode().outerHTML} is busy`
    }
  }
  return 'nothing'
}

const intervals = [20, 50, 100]

/** A name is a whole text, or a pattern. */
const patternOf = (name) => name && (name.source ?? `^${RegExp.escape(name)}$`)

export function tabOf(driver) {
  const run = (script, ...args) => driver.executeScript(script, ...args)
  /** For `expect`'s matchers. A page that is being replaced answers with an error, and is asked again. */
  const poll = (ask, message?) => expect.poll(() => ask().catch(String), { intervals, message })
  const all = (selector, name?) => run(shown, selector, patternOf(name))

  async function find(selector, name?, isReady = async (_element) => true) {
    let element: unknown
    const look = async () => {
      ;[element] = await all(selector, name)
      return element ? (await isReady(element)) || 'out of reach' : 'absent'
    }
    await poll(look, `${selector} ${name ?? ''}`).toBe(true)
    return element
  }

  const reach = (selector, name?) => find(selector, name, (element) => run(isInReach, element))
  /** A click that the driver refuses has not happened, so it is tried again. */
  async function tap(selector, name?) {
    const isRefusal = ({ name }) => /NotInteractable|ClickIntercepted|StaleElement/.test(name)
    let failure: unknown
    await find(selector, name, async (element) => {
      if (!(await run(isInReach, element))) return false
      await element.click().catch((error) => {
        if (isRefusal(error)) throw error
        failure = error
      })
      return true
    })
    if (failure) throw failure
  }
  const settle = ({ whole = false } = {}) =>
    poll(() => run(unfinished, waitingIsland, whole), 'what is unfinished').toBe('nothing')

  return {
    driver,
    run,
    find,
    tap,
    settle,
    /** Taps the link or button of this name. */
    press: (name, within = '') => tap(`${within} :is(a, button, summary)`, name),
    async type(selector, text) {
      const field = await reach(selector)
      await field.click()
      await field.sendKeys(text)
    },
    /** Opens a shared sheet as a control would, since no page has a control for each. */
    async openSheet(name) {
      await run((overlay) => {
        const control = document.body.appendChild(document.createElement('button'))
        control.dataset.overlay = overlay
        control.click()
        control.remove()
      }, name)
      await find('dialog[open]')
      await settle()
    },
    /** The browser's own button, which is not `history.back()`: it may skip entries. */
    back: () => driver.navigate().back(),
    async reload() {
      await driver.navigate().refresh()
      await settle()
    },
    /** Runs `steps` in the frame that `selector` finds. */
    async inFrame(selector, steps) {
      await driver.switchTo().frame(await find(selector))
      await steps()
      await driver.switchTo().defaultContent()
    },
    /** Goes to the one window that is not `known`, once there is one. */
    async toNewWindow(known) {
      await poll(() => driver.getAllWindowHandles(), 'the windows').toHaveLength(2)
      const handles = await driver.getAllWindowHandles()
      await driver.switchTo().window(handles.find((it) => it !== known))
    },
    expect: (script, ...args) => poll(() => run(script, ...args), `${script}`),
    expectAddress: () => poll(() => run('return location.pathname + location.search'), 'address'),
    expectCount: (selector, name?) =>
      poll(async () => (await all(selector, name)).length, `${selector} ${name ?? ''}`),
    expectText: (selector) =>
      poll(() => run(`return (${shown})(arguments[0])[0].textContent`, selector), selector),
  }
}
