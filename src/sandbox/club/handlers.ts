import type { Handlers } from '#sandbox/http/call.ts'

export const clubHandlers: Handlers = {}
