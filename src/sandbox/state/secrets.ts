import { hash, randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt)

/** scrypt's N. Each hash names its own, but for the earliest, which were made with this. */
const fullCost = 16_384

export function newToken(): string {
  return randomBytes(24).toString('base64url')
}

/** Only this is stored, so a copy of the database opens no session. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url')
}

async function hashAt(cost: number, password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url')
  const key = await derive(password, salt, 32, { cost })
  return `scrypt:${salt}:${key.toString('base64url')}:${cost}`
}

export const hashPassword = (password: string) => hashAt(fullCost, password)

/** Only for the password that the docs print, which no slow hash can protect. */
export const hashPublishedPassword = (password: string) => hashAt(2, password)

/** Takes as long with no stored hash, so that timing does not tell who has registered. */
export async function checkPassword(password: string, stored?: string | null): Promise<boolean> {
  const [, salt = '', key, cost = fullCost] = stored?.split(':') ?? []
  const derived = await derive(password, salt, 32, { cost: Number(cost) })
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'))
}
