import { artRoot } from '#sandbox/art/addresses.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'

/** By address, which holds all that a picture is made from. */
const blanks = new Map<string, { body: string; headers: Headers }>()

/**
 * A sandbox whose pictures keep their shape and lose their drawing, which takes the sandbox about
 * 30 ms for each. With `drawnOnce`, each is sent whole the first time, so that a
 * picture which the browser cannot read is still found.
 */
export function withBlankArt(sandbox: Sandbox, { drawnOnce = false } = {}): Sandbox {
  async function fetch(request: Request, bindings?: object): Promise<Response> {
    const { origin, pathname, search } = new URL(request.url)
    const isPicture = pathname.startsWith(`${artRoot}/`) && /\.(svg|webp)$/.test(pathname)
    if (!isPicture) return sandbox.fetch(request, bindings)
    let blank = blanks.get(pathname + search)
    if (!blank) {
      // The drawing gives the shape, at a tenth of a bitmap's cost.
      const drawing = origin + pathname.replace(/webp$/, 'svg') + search
      const answer = await sandbox.fetch(new Request(drawing), bindings)
      if (!answer.ok) return answer
      const svg = await answer.text()
      blank = { body: `${svg.slice(0, svg.indexOf('>'))}/>`, headers: answer.headers }
      blanks.set(pathname + search, blank)
      if (drawnOnce) {
        const whole = await sandbox.fetch(request, bindings)
        whole.headers.set('cache-control', 'no-store')
        return whole
      }
    }
    return new Response(blank.body, { headers: blank.headers })
  }
  return { ...sandbox, fetch }
}
