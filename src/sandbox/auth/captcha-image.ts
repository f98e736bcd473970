import { randomInt } from 'node:crypto'

/** Each digit as one stroke on a 20 by 32 grid. Text would put the answer in the markup. */
const strokes = [
  'M10 1C-2 1-2 31 10 31S22 1 10 1',
  'M4 8l8-7v30',
  'M2 8C3-2 20-1 18 10 17 16 6 24 2 31h17',
  'M2 4c14-9 22 10 6 11 18 0 11 23-7 13',
  'M15 31V1L1 22h19',
  'M18 1H5L3 14c20-7 20 24-2 15',
  'M16 2C0 0-3 31 10 31s11-23-7-13',
  'M1 1h18L7 31',
  'M10 15C-1 11 2 1 10 1s11 10 0 14C-3 19 1 31 10 31s13-12 0-16',
  'M4 30C20 32 23 1 10 1S-1 24 17 14',
]

/** The digits, tilted and crossed by lines, as a `data:` address. */
export function captchaImage(digits: string): string {
  const figures = [...digits].map((digit, place) => {
    const at = `translate(${14 + place * 28} ${randomInt(4, 12)}) rotate(${randomInt(-16, 17)} 10 16)`
    return `<path d="${strokes[Number(digit)]}" transform="${at}" stroke="hsl(${randomInt(360)} 60% 28%)"/>`
  })
  const y = () => randomInt(48)
  const line = () =>
    `<path d="M0 ${y()}C40 ${y()} 90 ${y()} 132 ${y()}" stroke="#667" stroke-width="1"/>`
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 132 48" fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">' +
    `<rect width="132" height="48" fill="#f1f0f6"/>${figures.join('')}${line()}${line()}</svg>`
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`
}
