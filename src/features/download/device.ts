export interface Device {
  system: 'ios' | 'android' | 'desktop'
  /** Only Safari itself can take an iOS profile. */
  safari: boolean
  /** Before iOS 12.2, which changed how profiles are installed. */
  legacy: boolean
}

export function deviceOf({ userAgent, maxTouchPoints }: Navigator): Device {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const ios = /iP(hone|ad|od)/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1)
  const [, major = Infinity, minor = 0] = / OS (\d+)_(\d+)/.exec(userAgent) ?? []
  const isOther = /CriOS|FxiOS|EdgiOS|OPT\/|FBAN|Line\/|Instagram|Zalo|DuckDuckGo/.test(userAgent)
  return {
    system: ios ? 'ios' : /Android/.test(userAgent) ? 'android' : 'desktop',
    safari: ios && /Version\/.+Safari/.test(userAgent) && !isOther,
    legacy: ios && Number(major) * 100 + Number(minor) < 1202,
  }
}
