import { expect, test } from 'vitest'
import { deviceOf } from '#features/download/device.ts'

const iPhone = (version, browser = 'Version/17.0 Mobile/15E148 Safari/604.1') =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 ${browser}`
const mac = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15'

test.each([
  [iPhone('17_4'), 5, 'ios', true, false],
  [iPhone('12_2'), 5, 'ios', true, false],
  [iPhone('12_1_4'), 5, 'ios', true, true],
  [iPhone('11_4'), 5, 'ios', true, true],
  [iPhone('17_4', 'CriOS/120.0 Mobile/15E148 Safari/604.1'), 5, 'ios', false, false],
  [iPhone('17_4', 'Mobile/15E148 [FBAN/FBIOS]'), 5, 'ios', false, false],
  [mac, 5, 'ios', true, false],
  [mac, 0, 'desktop', false, false],
  ['Mozilla/5.0 (Linux; Android 10; K) Chrome/120 Mobile Safari/537', 5, 'android', false, false],
])('%s with %i touch points', (userAgent, maxTouchPoints, system, safari, legacy) => {
  expect(deviceOf({ userAgent, maxTouchPoints })).toEqual({ system, safari, legacy })
})
