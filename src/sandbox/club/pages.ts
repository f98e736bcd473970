import { Hono } from 'hono'
import type { State } from '#sandbox/state/state.ts'

export function clubPages(_state: State): Hono {
  return new Hono()
}
