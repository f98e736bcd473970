import { hash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'

const derive = promisify<string, string, number, Buffer>(scrypt)

export function newToken(): string {
  return randomBytes(24).toString('base64url')
}

/** Only this is stored, so a copy of the database opens no session. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url')
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url')
  return `scrypt:${salt}:${(await derive(password, salt, 32)).toString('base64url')}`
}

/** Takes as long with no stored hash, so that timing does not tell which accounts exist. */
export async function checkPassword(password: string, stored?: string | null): Promise<boolean> {
  const [, salt = '', key] = stored?.split(':') ?? []
  const derived = await derive(password, salt, 32)
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'))
}
