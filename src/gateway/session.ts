import type { Schema } from '#contract/gateway.ts'
import type { Gateway } from './client.ts'
import { amount, fields, flag, integer, required, text, type Wire, yesOrNo } from './decode.ts'
import { GatewayError } from './error.ts'

export interface Session {
  token: string
  merchantCode: string
  userName: string
  /** 0 member; 1 and 2 agent; any other has a trial player's rights. */
  type: number
  firstTimeLogin: boolean
}

export interface Member {
  id: string
  account: string
  nickname?: string
  hasPassword?: boolean
  type: number
}

/** A player whose type the gateway does not state gets the fewest rights. */
const unknownType = -1

export function readSession(
  gateway: Gateway,
  wire: Wire<Schema<'Session'> | undefined>,
  name = '',
): Session {
  const value = fields(wire)
  return {
    token: required(text(value.token)),
    merchantCode: text(value.merchantCode) ?? gateway.merchantCode,
    userName: text(value.userName) ?? name,
    type: integer(value.customerType) ?? integer(value.type) ?? unknownType,
    firstTimeLogin: flag(value.firstTimeLogin),
  }
}

/** Wrong credentials are `refused`, with the code `login.invalid`. */
export async function logIn(
  gateway: Gateway,
  { username, password }: { username: string; password: string },
): Promise<Session> {
  const value = await gateway.call('login', 'POST /wps/session/login', {
    body: { type: 'username', username: username.trim(), password },
    guest: true,
    repeatable: true,
  })
  return readSession(gateway, value, username.trim())
}

/** A new trial account. Its session carries a merchant code of its own. */
export async function startFreePlay(gateway: Gateway): Promise<Session> {
  const value = await gateway.call('freePlay', 'POST /wps/session/login/freeplay', {
    body: { moduleId: 'COMM3' },
    guest: true,
    repeatable: true,
  })
  return readSession(gateway, value)
}

/** Reads the session at once, so the caller can forget it without waiting for the answer. */
export async function logOut(gateway: Gateway): Promise<void> {
  try {
    await gateway.call('logout', 'DELETE /wps/session/logout', { quiet: true, repeatable: true })
  } catch (error) {
    if (!(error instanceof GatewayError && error.kind === 'expired')) throw error
  }
}

export async function getMember(gateway: Gateway): Promise<Member> {
  const value = fields(await gateway.call('memberInfo', 'GET /wps/member/info', {}))
  return {
    id: required(text(value.id)),
    account: required(text(value.account)),
    nickname: text(value.nickname),
    hasPassword: yesOrNo(value.hasPassword),
    type: integer(value.type) ?? unknownType,
  }
}

/** Minor units. An unreadable balance is an error, never zero. */
export async function getBalance(gateway: Gateway): Promise<number> {
  const value = fields(await gateway.call('wallet', 'GET /wps/wallets/gcs', {}))
  return required(amount(value.sumBalance, gateway.currency))
}
