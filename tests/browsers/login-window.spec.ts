// Firebase needs Google's hosts, so a few lines stand in for it here: they wait, and then open a window.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:https'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { test as base, expect } from './fixtures.ts'
import { findProgram } from './harness/tools.ts'

base.skip(!findProgram('openssl'), 'openssl is not installed')

async function bundle() {
  const { output } = await build({
    input: fileURLToPath(import.meta.resolve('#features/auth/login-window.ts')),
    external: ['#core/i18n.ts'],
    write: false,
    output: { format: 'iife', name: 'login', globals: { '#core/i18n.ts': 'i18n' } },
  })
  return output[0].code
}

const test = base.extend({
  /** The login service's host, whose page answers the window that opened it. */
  service: async ({ front }, use) => {
    const options = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -'
    const pem = execFileSync('openssl', options.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] })
    const server = createServer({ key: pem, cert: pem }, (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<button onclick="opener.postMessage('token', '*')">Allow</button>`),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const host = `localhost:${server.address().port}`
    front.pages['/probe/login'] = `<!doctype html><meta charset="utf-8"><button>Log in</button>
      <script>
        const i18n = { t: (key) => key }
        ${await bundle()}
        const work = new Promise((resolve, reject) => {
          window.fail = reject
          addEventListener('message', ({ data }) => resolve(window.token = data))
        })
        document.querySelector('button').onclick = () => {
          window.popup = login.openWaitingWindow()
          login.lendWindow(popup, '${host}', work)
        }
      </script>`
    await use(host)
    server.close().closeAllConnections()
  },
})

test('a tap opens the login window, and a later script gets it', async ({
  tab,
  front,
  service,
}) => {
  await tab.driver.get(`${front.origin}/probe/login`)
  const first = await tab.driver.getWindowHandle()
  await tab.press('Log in')
  await tab.expect(() => window.popup.document.body.textContent).toBe('auth.wait')
  await tab.run((host) => {
    // The tap is spent by now, so the browser refuses a window of the script's own.
    setTimeout(() => {
      window.own = open('/probe/outside')
      window.given = open(`https://${host}/handler`)
    }, 1500)
  }, service)
  await tab.expect(() => window.given === window.popup).toBe(true)
  expect(await tab.run(() => window.own === null)).toBe(true)
  await tab.toNewWindow(first)
  await tab.press('Allow')
  await tab.driver.switchTo().window(first)
  await tab.expect(() => window.token).toBe('token')
})

test('the window closes if no script asks for it', async ({ tab, front, service: _ }) => {
  await tab.driver.get(`${front.origin}/probe/login`)
  await tab.press('Log in')
  await tab.expect(() => window.popup.closed).toBe(false)
  await tab.run(() => window.fail())
  await tab.expect(() => window.popup.closed).toBe(true)
})
