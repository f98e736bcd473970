import type { Handler } from '#cli/server/listen.ts'
import { studioScript } from './script.ts'

/**
 * Adds `/_studio` to a brand's port: a page that frames the site from its own origin, and so can
 * restyle it for Studio without the site holding any code for that.
 */
export function withStudioFrame(site: Handler, studioOrigins: string[]): Handler {
  return async (request, response) => {
    if (request.url !== '/_studio') return site(request, response)
    const script = await studioScript('frame.ts')
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `frame-ancestors ${studioOrigins.join(' ')}`,
    })
    response.end(`<!doctype html><title>Preview</title><body style="margin:0">
<iframe title="Site" style="display:block;width:100vw;height:100vh;border:0"></iframe>
<script type="module">${script}</script>`)
  }
}
