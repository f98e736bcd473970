import type { Handlers } from '#sandbox/http/call.ts'

export const cashierHandlers: Handlers = {}
