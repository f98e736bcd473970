import { UsageError } from './command.ts'

export interface Account {
  username: string
  password: string
}

const passwordVariable = 'LOBBYKIT_PASSWORD'

export const accountFlag = {
  username: { value: 'NAME', help: `A test account, with its password in ${passwordVariable}` },
} as const

/** The password is no flag, since command lines end up in histories and process lists. */
export function readAccount(username: string | undefined): Account | undefined {
  if (username === undefined) return undefined
  const password = process.env[passwordVariable]
  if (password) return { username, password }
  throw new UsageError(`--username needs its password in the variable ${passwordVariable}.`)
}

/** `--timeout` in milliseconds. */
export function parseTimeout(seconds: string): number {
  const timeout = Number(seconds) * 1000
  if (timeout > 0 && timeout <= 3_600_000) return timeout
  throw new UsageError(`--timeout must be a number of seconds up to 3600, not "${seconds}".`)
}

/** An address that paths are added to, without its closing slash. */
export function parseAddress(text: string, example: string): string {
  const url = URL.parse(text.trim())
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/+$/, '')
  }
  throw new UsageError(`Give an http(s) address with no query or login, such as ${example}.`)
}
