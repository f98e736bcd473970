import type { Handlers } from '#sandbox/http/call.ts'

export const authHandlers: Handlers = {}
