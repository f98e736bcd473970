import { expect, type Page, test } from 'playwright/test'
import { follow, viewOf } from './view.ts'

/** The screens and text sizes at which a layout is tightest. */
const phones = {
  '320×568': { width: 320, height: 568, text: 100 },
  landscape: { width: 568, height: 320, text: 100 },
  '200% text': { width: 390, height: 844, text: 200 },
  '320×568, 200% text': { width: 320, height: 568, text: 200 },
  'landscape, 200% text': { width: 740, height: 360, text: 200 },
}

const wide = {
  tablet: { width: 820, height: 1180, text: 100 },
  desktop: { width: 1440, height: 900, text: 100 },
}

/** The first widths of each wide layout, where it has least room, and one that has too much. */
const extremes = {
  'small tablet': { width: 720, height: 480, text: 100 },
  'small desktop': { width: 1120, height: 700, text: 100 },
  'tablet, 200% text': { width: 820, height: 1180, text: 200 },
  'desktop, 200% text': { width: 1440, height: 900, text: 200 },
  'large desktop': { width: 2560, height: 1300, text: 100 },
}

/** Only the slow tier has time for the extremes. */
const isSlowTier = () => test.info().file.includes('.slow.')

/** Runs in the page. A phone's browser widens its window to fit the page, so it is given the size. */
function misfits({ width, height }): string[] {
  const SLACK = 1.5
  const root = document.documentElement
  const found: string[] = []
  const boxOf = (it: Element | Range) => it.getBoundingClientRect()
  const nameOf = (it: Element) => `"${(it.ariaLabel ?? it.textContent).trim().slice(0, 40)}"`
  const isShown = (it: Element) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    !it.closest('.visually-hidden, [inert], [aria-hidden=true]:not(svg)')
  const overhang = (inner: DOMRect, outer: DOMRect) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    )
  /** In a row that scrolls or a line that fades or ends in dots, to run past the edge is the design. */
  function mayRunOn(it: Element | null): boolean {
    if (!it || it.matches('body, dialog, dialog > *')) return false
    const { overflowX, textOverflow, webkitLineClamp, maskImage } = getComputedStyle(it)
    const isCut = textOverflow === 'ellipsis' || webkitLineClamp !== 'none' || maskImage !== 'none'
    const isMoving = it.matches('[aria-roledescription]') || it.getAnimations().length > 0
    return overflowX === 'auto' || isCut || isMoving || mayRunOn(it.parentElement)
  }
  function* wordsIn(control: Element) {
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement
      if (!texts.currentNode.data.trim() || !isShown(holder) || mayRunOn(holder)) continue
      const range = new Range()
      range.selectNode(texts.currentNode)
      // Lines that their own box hides are not seen to spill.
      yield boxOf(
        getComputedStyle(holder).overflowY === 'hidden' && holder !== control ? holder : range,
      )
    }
  }

  if (root.scrollWidth > width) {
    const widest = [...document.body.querySelectorAll('*')].findLast(
      (it) => !mayRunOn(it) && it.textContent && (boxOf(it).right > width || boxOf(it).left < 0),
    )
    const culprit = widest ? `${widest.cloneNode().outerHTML} ${nameOf(widest)}` : 'a text'
    found.push(`the page is ${root.scrollWidth} px wide, because of ${culprit}`)
  }
  if (document.querySelector('[data-testid=game-frame]') && root.scrollHeight > height) {
    found.push(`the game is ${root.scrollHeight} px tall`)
  }

  /** A bar that floats over the page is scrolled out from under. */
  function layerOf(it: Element | null): Element | null {
    if (!it || /fixed|sticky/.test(getComputedStyle(it).position)) return it
    return layerOf(it.parentElement)
  }

  /** An arrow lies on the end of its own row, and may cover nothing else. */
  const turns = (arrow: HTMLElement, item: Element) =>
    arrow.dataset.part === 'arrow' && arrow.parentElement.nextElementSibling.contains(item)

  const sheets = [...document.querySelectorAll('dialog[open] > *')]
  const bars = document.querySelectorAll('body > :is(header, main, footer, nav)')
  for (const region of sheets.length ? sheets : bars) {
    const controls = [...region.querySelectorAll('a, button, input, select, summary, iframe')]
      .filter((it) => isShown(it) && getComputedStyle(it).display !== 'inline')
      .map((it) => ({ it, box: boxOf(it) }))
      .filter(({ it, box }) => box.width > 1 && !mayRunOn(it.parentElement))
    for (const [index, { it, box }] of controls.entries()) {
      const say = (fault: string) => found.push(`${nameOf(it)} ${fault}`)
      if (box.left < -SLACK || box.right > width + SLACK) say('is off the screen')
      if (sheets.length && overhang(boxOf(region), boxOf(region.parentElement)) > SLACK) {
        say('is cut off by its sheet')
      }
      // The middle tab is raised on purpose.
      const icons = [...it.querySelectorAll('svg:not([data-middle] *)')].filter(isShown).map(boxOf)
      if (icons.some((icon) => overhang(icon, box) > SLACK)) say('has its icon outside it')
      for (const words of wordsIn(it)) {
        // A font's box is taller than its letters.
        const [top, bottom] = [words.top + words.height / 4, words.bottom - words.height / 4]
        const letters = new DOMRect(words.left, top, words.width, bottom - top)
        if (overhang(letters, box) > SLACK) say('has words outside it')
      }
      for (const other of controls.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left)
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top)
        // One may lie on another, as a heart does on a game.
        const isNested = Math.min(overhang(box, other.box), overhang(other.box, box)) <= SLACK
        const isMeant = isNested || turns(it, other.it)
        if (Math.min(across, down) > 8 && !isMeant && layerOf(it) === layerOf(other.it))
          say(`overlaps ${nameOf(other.it)}`)
      }
    }
  }
  return [...new Set(found)]
}

/** Runs in the page: forms, and lines of text, that are too long for the eye to follow. */
function overlong(): string[] {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const [FORM, LINE] = [44 * rem + 1, 48 * rem + 1]
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility())
  const say = (it: Element, what: string) =>
    `"${it.textContent.trim().slice(0, 40)}" is ${what} too wide to read`
  function longestLine(it: Element): number {
    const range = new Range()
    range.selectNodeContents(it)
    return range.getBoundingClientRect().width
  }
  // A row of parts, such as a name at one end and a date at the other, is no line of text.
  const isText = (it: Element) =>
    /^(block|list-item)$/.test(getComputedStyle(it).display) &&
    [...it.childNodes].some((node) => node instanceof Text && node.data.trim())
  return [
    ...shown('form:not([role=search], search *)')
      .filter((it) => it.getBoundingClientRect().width > FORM)
      .map((it) => say(it, 'a form')),
    ...shown('p, li, dd, blockquote')
      .filter((it) => isText(it) && longestLine(it) > LINE)
      .map((it) => say(it, 'a text')),
  ]
}

/** Runs in the page: words that a box cuts off, without the dots or the fade that would say so. */
function clippedWords(): string[] {
  const SLACK = 1.5
  const found: string[] = []
  const region = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const texts = document.createTreeWalker(region, NodeFilter.SHOW_TEXT)
  const range = new Range()
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode
    if (!data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue
    if (holder.closest('.visually-hidden, [inert], [aria-hidden=true], [aria-roledescription]'))
      continue
    range.selectNode(texts.currentNode)
    const words = range.getBoundingClientRect()
    for (let box = holder; box !== region; box = box.parentElement) {
      const { overflowX, textOverflow, webkitLineClamp, maskImage } = getComputedStyle(box)
      const isMeant = textOverflow !== 'clip' || webkitLineClamp !== 'none' || maskImage !== 'none'
      if (overflowX === 'auto' || isMeant || box.getAnimations().length) break
      if (overflowX === 'visible') continue
      const { left, right } = box.getBoundingClientRect()
      if (words.width && Math.max(left - words.left, words.right - right) > SLACK) {
        found.push(`"${data.trim().slice(0, 40)}" is cut off`)
      }
    }
  }
  return found
}

/** Runs in the page. A wide screen has room for a word, unless a column is too narrow for it. */
function brokenWords({ width, height }): string[] {
  const isEnlarged = getComputedStyle(document.documentElement).fontSize !== '16px'
  if (width < 720 || height < 480 || isEnlarged) return []
  const found: string[] = []
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = new Range()
  while (texts.nextNode()) {
    const text = texts.currentNode
    range.selectNode(text)
    if (range.getClientRects().length < 2 || text.parentElement.closest('code')) continue
    for (const { 0: word, index } of text.data.matchAll(/\b[a-z]{2,20}\b/gi)) {
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      const lines = new Set([...range.getClientRects()].map(({ top }) => top))
      if (lines.size > 1) found.push(`"${word}" is broken across lines`)
    }
  }
  return found
}

/** What does not fit the page at its present size. */
export async function misfitsOf(page: Page): Promise<string[]> {
  const checks = [misfits, clippedWords, brokenWords, overlong]
  const found = await Promise.all(checks.map((check) => page.evaluate(check, page.viewportSize())))
  return [...new Set(found.flat())]
}

/**
 * Carousels and arrows learn a new size from an observer, and draw it in the frames that follow. A
 * page that is too wide counts at once, since a phone's browser zooms out for it.
 */
async function misfitsAfterResize(page: Page): Promise<string[]> {
  const atOnce = await misfitsOf(page)
  if (!atOnce.length || atOnce[0].startsWith('the page is')) return atOnce
  await page.evaluate(async () => {
    for (const _ of ['observe', 'render', 'restart']) {
      await new Promise(requestAnimationFrame)
      await scheduler.postTask(() => {}, { priority: 'background' })
    }
  })
  return misfitsOf(page)
}

/** Gives the page each shape in turn, and expects all of it to fit and to be easy to read. */
export async function expectFit(page: Page, label: string, also?: (shape: string) => unknown) {
  await viewOf(page)
  const shapes = { ...phones, ...wide, ...(isSlowTier() && extremes) }
  const found = []
  for (const [name, { text, ...size }] of Object.entries(shapes)) {
    await page.setViewportSize(size)
    await page.evaluate((text) => {
      document.documentElement.style.fontSize = `${text}%`
      scrollTo(0, 0)
      return new Promise(requestAnimationFrame)
    }, text)
    const faults = await misfitsAfterResize(page)
    found.push(...faults.map((fault) => `${label}, ${name}: ${fault}`))
    await also?.(name)
  }
  expect.soft(found).toEqual([])
}

export async function expectScreensFit(page: Page, paths: string[]) {
  for (const path of paths) {
    await follow(page, path)
    await expectFit(page, path)
  }
}
