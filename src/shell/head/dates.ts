import { read, root } from './stored.ts'

let rules: CSSStyleSheet
let judged = 0

const clock = (skew = read('clockSkew')) => Date.now() + (Number.isInteger(skew) ? Number(skew) : 0)

/** A time is past if it begins as one of the smaller numbers does. */
function judge(now: number): void {
  judged = now
  const digits = String(now + 1).padStart(13, '0')
  const starts = [...digits].flatMap((digit, at) =>
    Array.from({ length: Number(digit) }, (_, less) => digits.slice(0, at) + less),
  )
  const past = (name: string) => starts.map((start) => `[data-${name}^="${start}"]`)
  rules.replaceSync(
    `@layer guard{[data-until]:is(${past('until')}),[data-from]:not(${past('from')}){display:none!important}}`,
  )
}

function keepUp(): void {
  const now = clock()
  const dated = [...document.querySelectorAll<HTMLElement>('[data-from],[data-until]')]
  const times = dated.flatMap(({ dataset }) => [Number(dataset.from), Number(dataset.until)])
  if (times.some((time) => time <= now !== time <= judged)) judge(now)
}

/** Hides what is outside its dates. */
export function hideByDates(): void {
  // Not at load: it throws in an old browser, which would stop the parts that run before this one.
  rules = new CSSStyleSheet()
  document.adoptedStyleSheets = [rules]
  judge(clock())
  setInterval(keepUp, 1000)
  // Each page change sets this attribute.
  new MutationObserver(keepUp).observe(root, { attributeFilter: ['data-layout'] })
}
