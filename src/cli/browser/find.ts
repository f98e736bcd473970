import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'
import { InputError } from '#contract/input-error.ts'

// The headless shell is the same engine without a browser window around each page, so it goes first.
const names = [
  ...['chromium-headless-shell', 'chrome-headless-shell'],
  ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
]

/** Where Chrome installs itself on the systems that keep it off PATH. */
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

/** `CHROME_PATH`, else a Chromium or Chrome on PATH, else Playwright's own. */
export function findBrowser({ CHROME_PATH, PATH = '' } = process.env): string | undefined {
  if (CHROME_PATH) {
    if (isProgram(CHROME_PATH)) return CHROME_PATH
    throw new InputError(
      `CHROME_PATH is "${CHROME_PATH}", which is not a program. Fix or unset it.`,
    )
  }
  const folders = PATH.split(delimiter).filter(Boolean)
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, ...usualPlaces, chromium.executablePath()].find(isProgram)
}
