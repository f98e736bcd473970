import { Hono } from 'hono'
import type { State } from '#sandbox/state/state.ts'
import { consentRoutes } from './consent.ts'
import { settingsRoutes } from './settings-page.ts'

export function authPages(state: State): Hono {
  return new Hono().route('/', consentRoutes(state)).route('/', settingsRoutes(state))
}
