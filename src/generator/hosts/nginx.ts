import { assetsFolder } from '#integration/paths.ts'
import { assetHeaders, type Host, type Hosting, publicFolder } from './hosting.ts'

/** Spelled out, since a server's own table may be old and `nosniff` forgives nothing. */
const packedTypes = {
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
  json: 'application/json',
  webmanifest: 'application/manifest+json',
}
const types = {
  ...packedTypes,
  html: 'text/html',
  txt: 'text/plain',
  xml: 'application/xml',
  ico: 'image/x-icon',
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  avif: 'image/avif',
  woff2: 'font/woff2',
}

/** nginx has no escape for `$`. These characters come only from addresses, which can encode them. */
const quoted = (text: string) => `"${text.replace(/["$\\\n]/g, encodeURIComponent)}"`

const block = (head: string, lines: string[]) => [
  `${head} {`,
  ...lines.map((line) => `  ${line}`),
  '}',
]

/** A location that adds any header inherits none, so each lists them all. */
const addHeaders = (headers: Record<string, string>) =>
  Object.entries(headers).map(([name, value]) => `add_header ${name} ${quoted(value)};`)

function assets({ headers }: Hosting): string[] {
  const shared = { ...headers, ...assetHeaders, Vary: 'Accept-Encoding' }
  return [
    '# Brotli copies are chosen by hand, so that no module is needed.',
    ...block(`location ^~ /${assetsFolder}/`, [
      ...addHeaders(shared),
      'gzip_static on;',
      'gzip_vary off;',
      'set $lobbykit_brotli "";',
      String.raw`if ($http_accept_encoding ~* "\bbr\b(?! *; *q=0(\.0*)? *(,|$))") { set $lobbykit_brotli $request_filename.br; }`,
      'if (-f $lobbykit_brotli) { rewrite ^ $uri.br last; }',
      ...block(String.raw`location ~ \.br$`, [
        'internal;',
        'gzip off;',
        'gzip_static off;',
        ...addHeaders({ ...shared, 'Content-Encoding': 'br' }),
        'types {}',
        ...Object.entries(packedTypes).map(
          ([extension, type]) => `location ~ \\.${extension}\\.br$ { default_type ${type}; }`,
        ),
      ]),
    ]),
  ]
}

function pages({ headers, homes, redirects }: Hosting): string[] {
  const sendHome = ({ under, home }: Hosting['homes'][number], index: number) => {
    const answer = `return 302 ${home}$is_args$args;`
    return index < homes.length - 1 ? `if ($uri ~ ^${under}) { ${answer} }` : answer
  }
  return [
    ...redirects.map(({ from, to }) => `location = ${from} { return 301 ${to}$is_args$args; }`),
    '',
    ...block('location /', [
      ...addHeaders({ ...headers, 'Cache-Control': 'no-cache' }),
      'index index.html;',
      'error_page 403 404 = @lobbykit_unknown;',
    ]),
    '',
    '# A missing file is a 404. An unknown page leads home, in the language that it names.',
    ...block('location @lobbykit_unknown', [
      String.raw`if ($uri ~* "\.(?!html?$)[a-z][a-z0-9]*$|^/m/_|^/(wps|sandbox)(/|$)") { return 404; }`,
      ...homes.map(sendHome),
    ]),
  ]
}

function proxy({ prefix, url }: Hosting['proxies'][number], hosting: Hosting): string[] {
  const tls = [
    'proxy_ssl_server_name on;',
    'proxy_ssl_verify on;',
    'proxy_ssl_verify_depth 4;',
    'proxy_ssl_trusted_certificate /etc/ssl/certs/ca-certificates.crt;',
  ]
  return block(`location ^~ ${prefix}/`, [
    `proxy_pass ${quoted(`${url}/`)};`,
    ...(url.startsWith('https:') ? tls : []),
    'proxy_http_version 1.1;',
    'proxy_set_header X-Forwarded-For $remote_addr;',
    'proxy_set_header X-Forwarded-Host $host;',
    'proxy_set_header X-Forwarded-Proto $scheme;',
    '# Some GETs have effects, so no call is repeated or cached.',
    'proxy_next_upstream off;',
    'proxy_cache off;',
    'proxy_intercept_errors off;',
    `proxy_read_timeout ${hosting.seconds + 5}s;`,
    'client_max_body_size 32m;',
    ...(hosting.tokenInQuery ? ['# These addresses hold the session.', 'access_log off;'] : []),
  ])
}

function config(hosting: Hosting): string {
  return [
    `# Include this in the server block of ${hosting.id}, with its root set to the ${publicFolder}/ folder here.`,
    '',
    '# Behind a load balancer, an absolute redirect would name the inner port.',
    'absolute_redirect off;',
    '# A brand may give its headers such names, which nginx drops by default.',
    'underscores_in_headers on;',
    'log_not_found off;',
    'charset utf-8;',
    'gzip on;',
    'gzip_vary on;',
    'gzip_proxied any;',
    `gzip_types ${Object.values(packedTypes).join(' ')};`,
    ...block(
      'types',
      Object.entries(types).map(([extension, type]) => `${type} ${extension};`),
    ),
    '',
    ...hosting.proxies.flatMap((each) => [...proxy(each, hosting), '']),
    ...assets(hosting),
    '',
    ...pages(hosting),
    '',
  ].join('\n')
}

export const nginx: Host = {
  name: 'nginx',
  precompressed: true,
  files: (hosting) => ({ 'nginx.conf': config(hosting) }),
}
