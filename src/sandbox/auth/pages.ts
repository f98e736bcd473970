import { Hono } from 'hono'
import type { State } from '#sandbox/state/state.ts'

export function authPages(_state: State): Hono {
  return new Hono()
}
