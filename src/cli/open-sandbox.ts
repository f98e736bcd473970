import type { Brand } from '#contract/brand.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { createSandbox, type Sandbox, type SandboxOptions } from '#sandbox/sandbox.ts'

/** The accounts that the sandbox seeds for every merchant. */
export const logins = {
  member: { username: 'member1', password: 'Sandbox123' },
  agent: { username: 'agent1', password: 'Sandbox123' },
}

export const loginHint = `Play money: log in as ${logins.member.username} or ${logins.agent.username}, password ${logins.member.password}`

/** The values of `--games`, `--encoding` and `--scale`. */
export interface GamesOptions {
  games?: string
  encoding?: string
  scale?: string
}

/** In memory without `data`, and with the invented catalogue without `games`. */
export async function openSandbox(
  brands: Brand[],
  options: GamesOptions & Pick<SandboxOptions, 'data' | 'profile' | 'now'> = {},
): Promise<Sandbox> {
  const { data, games, encoding, profile, now } = options
  const scale = options.scale ? Number(options.scale) : undefined
  const catalogue = games ? await readCatalogue(games, encoding) : undefined
  return createSandbox({ data, catalogue, profile, scale, now, merchants: merchantsOf(brands) })
}
