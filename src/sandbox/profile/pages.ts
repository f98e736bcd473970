import { Hono } from 'hono'
import type { State } from '#sandbox/state/state.ts'

export function profilePages(_state: State): Hono {
  return new Hono()
}
