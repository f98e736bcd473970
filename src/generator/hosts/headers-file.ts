/** The `_headers` format that Netlify and Cloudflare Pages share. Every matching rule applies. */
export function headersFile(rules: [path: string, headers: Record<string, string>][]): string {
  const lines = rules.flatMap(([path, headers]) => [
    path,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
  ])
  return `${lines.join('\n')}\n`
}
