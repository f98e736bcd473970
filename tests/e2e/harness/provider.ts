/** A provider on another site. Its launch address redirects, and its pages move as real games do. */
export function provider(request, response) {
  const { pathname, search, searchParams } = new URL(request.url, 'http://game')
  if (pathname === '/launch') return response.writeHead(302, { location: `/game${search}` }).end()
  const lobby = new URL(searchParams.get('lobby') ?? 'http://game')
  response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>
    <meta name="viewport" content="width=device-width"><h1>${pathname}</h1>
    <a href="${pathname}-on${search}">Next</a>
    <button onclick="history.pushState(1, '')">Push</button>
    <a href="${lobby}">Home</a>
    <a href="${lobby}" target="_top">Top</a>
    <a href="${lobby}" target="_parent">Parent</a>
    <a href="${lobby.origin}/m/voucherCenter">Cashier</a>
    <button onclick="parent.postMessage({ type: 'lobbykit:exit' }, '*')">Tell</button>
    ${pathname === '/inner' ? '' : `<iframe src="/inner${search}"></iframe>`}`)
}
