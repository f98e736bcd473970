import { createHash } from 'node:crypto'
import { request as forward } from 'node:http'
import { listen } from '#cli/server/listen.ts'

/** Runs in the page, first of all. WebKit's driver reports neither errors nor requests. */
function probe() {
  const native = fetch
  const report = (text) => {
    window.probe.problems.push(`${location.pathname}: ${text}`)
    navigator.sendBeacon('/probe/problem', window.probe.problems.at(-1))
  }
  window.probe = { problems: [], calls: 0 }
  addEventListener('error', ({ message, error }) => report(`${message} ${error?.stack ?? ''}`))
  addEventListener('unhandledrejection', ({ reason }) => report(`${reason} ${reason?.stack ?? ''}`))
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    report(`${effectiveDirective} refused ${blockedURI}`),
  )
  window.fetch = (...request) => {
    window.probe.calls++
    return native(...request).finally(() => window.probe.calls--)
  }
}

/**
 * Stands before a built site, and adds the probe and `prelude` to each of its pages. `pages` holds
 * further files by their path, and `rewrite` may change any text that the site sends.
 */
export async function startFront(site: string, prelude = '') {
  const script = `${prelude};(${probe})()`
  const hash = `'sha256-${createHash('sha256').update(script).digest('base64')}'`
  const front = {
    origin: '',
    isDown: false,
    problems: [],
    asked: [],
    pages: { '/probe/outside': '<!doctype html><h1>Outside</h1>' },
    rewrite: (text, _url) => text,
  }

  async function handle(request, response) {
    const { method, url } = request
    if (url === '/probe/problem') {
      front.problems.push(`${Buffer.concat(await request.toArray())}`)
      return response.writeHead(204).end()
    }
    if (front.isDown) return request.socket.destroy()
    if (front.pages[url]) {
      const type = url.endsWith('.js') ? 'text/javascript' : 'text/html'
      return response.writeHead(200, { 'content-type': type }).end(front.pages[url])
    }
    front.asked.push(url)
    const headers = { ...request.headers, 'accept-encoding': 'identity' }
    const onward = forward(site + url, { method, headers, agent: false }, (answer) =>
      relay(url, answer, response).catch(() => response.destroy()),
    )
    request.pipe(onward.on('error', () => response.destroy()))
  }

  async function relay(url, answer, response) {
    const { 'content-length': _, connection: __, ...headers } = answer.headers
    const policy = headers['content-security-policy']?.replace('script-src', `$& ${hash}`)
    if (policy) headers['content-security-policy'] = front.rewrite(policy, url)
    response.writeHead(answer.statusCode, headers)
    if (!/html|json/.test(headers['content-type'])) return void answer.pipe(response)
    const text = front.rewrite(`${Buffer.concat(await answer.toArray())}`, url)
    // Ahead of the page's own policy, which therefore needs no change.
    const probed = text.replace(
      '<meta charset="utf-8">',
      (tag) => `${tag}<script>${script}</script>`,
    )
    response.end(url.startsWith('/m/') ? probed : text)
  }

  const { port, close } = await listen(handle)
  return Object.assign(front, { origin: `http://127.0.0.1:${port}`, close })
}
