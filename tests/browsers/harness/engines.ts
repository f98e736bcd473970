// Each starts a browser with nothing stored, and gives its driver, `resize` and `close`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { expect } from 'playwright/test'
import { laterFeatures } from './floor.ts'
import { findProgram, requireTool } from './tools.ts'

/** WebKitGTK has no headless mode. */
async function startDisplay() {
  const options = ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp']
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] })
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')])
  if (!number) throw new Error('Xvfb did not start.')
  // The browser ends with its display, also when a test has run out of time.
  function close() {
    process.off('exit', close)
    server.kill()
  }
  process.on('exit', close)
  return { name: `:${`${number}`.trim()}`, close }
}

async function startWebKit(folder, args = []) {
  const { Builder } = requireTool('selenium-webdriver')
  const { DriverService } = requireTool('selenium-webdriver/remote')
  const port = await requireTool('selenium-webdriver/net/portprober').findFreePort()
  const display = await startDisplay()
  const service = new DriverService(findProgram('WebKitWebDriver'), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: display.name,
      XDG_CONFIG_HOME: import.meta.dirname,
      XDG_CACHE_HOME: folder,
      XDG_DATA_HOME: folder,
      GSETTINGS_BACKEND: 'memory',
      NO_AT_BRIDGE: '1',
      // Quicker than an imitated graphics card. With compositing off, a screenshot never comes.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
  })
  const stop = () => service.kill().finally(display.close)
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({
        browserName: 'MiniBrowser',
        acceptInsecureCerts: true,
        'webkitgtk:browserOptions': {
          // As on an iPhone, only a tap may open a window.
          args: ['--automation', '--javascript-can-open-windows-automatically=false', ...args],
        },
      })
      .build()
    async function resize({ width, height }) {
      const toolbar = await driver.executeScript('return outerHeight - innerHeight')
      await driver
        .manage()
        .window()
        // With no window manager, only a window under the pointer has the focus.
        .setRect({ x: 800 - Math.round(width / 2), y: 0, width, height: height + toolbar })
      await expect.poll(() => driver.executeScript('return innerWidth')).toBe(width)
    }
    return { driver, resize, close: () => driver.quit().finally(stop) }
  } catch (error) {
    await stop()
    throw error
  }
}

const firefoxPreferences = {
  // geckodriver turns off updates, telemetry and most else. With no name resolved, the rest stays in.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'browser.region.update.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  // It also turns off the blocking of windows, which a player's browser has on.
  'dom.disable_open_during_load': true,
  // A phone's scrollbars take no room.
  'ui.useOverlayScrollbars': 1,
}

async function startFirefox(folder) {
  const { Driver, Options, ServiceBuilder } = requireTool('selenium-webdriver/firefox')
  const options = new Options()
    .setBinary(findProgram('firefox-esr', 'firefox'))
    .addArguments('-headless')
    .setAcceptInsecureCerts(true)
    .enableBidi()
  for (const entry of Object.entries(firefoxPreferences)) options.setPreference(...entry)
  mkdirSync(folder, { recursive: true })
  const service = new ServiceBuilder(findProgram('geckodriver'))
    .addArguments('--profile-root', folder)
    .build()
  const driver = Driver.createSession(options, service)
  await driver.getSession()
  // Its window cannot be as narrow as a phone.
  async function resize(viewport) {
    const params = { context: await driver.getWindowHandle(), viewport }
    await (await driver.getBidi()).send({ method: 'browsingContext.setViewport', params })
  }
  return { driver, resize, close: () => driver.quit() }
}

const webkit = { programs: [['WebKitWebDriver'], ['Xvfb']], start: startWebKit }

export const engines = {
  webkit,
  'old-webkit': {
    ...webkit,
    start: (folder) => startWebKit(folder, [`--features=${laterFeatures.map((it) => `-${it}`)}`]),
    standsFor: 'safari_ios',
  },
  firefox: { programs: [['firefox-esr', 'firefox'], ['geckodriver']], start: startFirefox },
}
