import { Hono } from 'hono'
import type { State } from '#sandbox/state/state.ts'
import { roomPages } from './chat/room.ts'
import { outsidePages } from './outside.ts'

export function profilePages(state: State): Hono {
  return new Hono().route('/', outsidePages(state)).route('/', roomPages(state))
}
