import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HttpBindings } from '@hono/node-server'
import type { Context, MiddlewareHandler } from 'hono'
import { Refusal } from '#sandbox/refusal.ts'
import { type Failure, switchesFor, takeFailure } from '#sandbox/state/faults.ts'
import type { State } from '#sandbox/state/state.ts'
import { parentMerchant } from '#sandbox/state/trial.ts'
import { expiredSession } from './call.ts'
import { addBadItem, mistype, spoilFields } from './spoil-value.ts'

/** Milliseconds without another answer, after which those that are held go out. */
const PAUSE = 300
/** Between two of them, so that a client hears them in the order they were sent. */
const GAP = 20

/** Gives a function that holds an answer until calls pause, and lets the newest go first. */
function reverser(): () => Promise<void> {
  const held: (() => void)[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  function release(): void {
    held.pop()?.()
    if (held.length > 0) timer = setTimeout(release, GAP)
  }
  return () =>
    new Promise((resolve) => {
      held.push(resolve)
      clearTimeout(timer)
      timer = setTimeout(release, PAUSE)
    })
}

const halfAnswer = '{"success":true,"value":{"'
const json = { headers: { 'Content-Type': 'application/json' } }

async function ended(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort')
}

/** Half an answer, and then whatever `rest` comes to. */
function unfinished(rest: () => Promise<void>): Response {
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(Buffer.from(halfAnswer)),
    pull: (controller) => rest().then(() => controller.close()),
  })
  return new Response(body, json)
}

type Spoiler = (context: Context, over: AbortSignal) => Response | Promise<Response>

/** These change the real answer's `value`. */
const editors = {
  missing: (value, names) => spoilFields(value, () => undefined, names),
  null: (value, names) => spoilFields(value, () => null, names),
  mistyped: (value, names) => spoilFields(value, mistype, names),
  badItem: addBadItem,
} satisfies Record<string, (value: unknown, names?: string[]) => unknown>

const isEdit = (kind: string): kind is keyof typeof editors => kind in editors

/** These take the real answer's place. */
const spoilers: Record<Exclude<Failure['kind'], keyof typeof editors | 'reorder'>, Spoiler> = {
  error: () => new Refusal('system.error', 'A simulated failure.', { status: 500 }).toResponse(),
  unauthorised: () => expiredSession().toResponse(),
  busy: () =>
    new Refusal('request.too.many', 'Too many calls.', { status: 429 }).toResponse({
      'Retry-After': '2',
    }),
  hang: (_, over) => ended(over).then(() => new Response(null, { status: 504 })),
  stall: (_, over) => unfinished(() => ended(over)),
  drop({ env }) {
    const socket = (env as Partial<HttpBindings> | undefined)?.incoming?.socket
    socket?.destroy()
    // With no socket at hand, a body that breaks off is the nearest thing.
    return socket
      ? new Response()
      : unfinished(() => Promise.reject(new Error('A simulated drop.')))
  },
  html: () =>
    new Response('<!doctype html><title>Wi-Fi login</title>', {
      headers: { 'Content-Type': 'text/html' },
    }),
  truncated: () => new Response(halfAnswer, json),
}

/** Applies the fault switches. Nothing waits on once the caller leaves or the sandbox closes. */
export function injectFaults(state: State, closing: AbortSignal): MiddlewareHandler {
  const holdBack = reverser()
  return async (context, next) => {
    if (state.faults.size === 0) return next()
    const merchant = parentMerchant(context.req.header('merchant') ?? '')
    const over = AbortSignal.any([closing, context.req.raw.signal])
    const { maintenance, regionBlock, latency } = switchesFor(state, merchant)
    // Taken before the wait, so that failures go to calls in the order they came.
    const failure = takeFailure(state, merchant, context.req.path)

    if (latency) await sleep(latency, undefined, { signal: over }).catch(() => {})
    // The status call is how a site learns that it is closed, and that it has opened again.
    const isExempt = context.req.path === '/wps/system/status'
    if ((maintenance && !isExempt) || closing.aborted) {
      throw new Refusal('system.maintenance', 'Closed for maintenance.', { status: 503 })
    }
    if (regionBlock && !isExempt)
      throw new Refusal('system.region', 'Not offered here.', { status: 451 })
    if (!failure) return next()
    const { kind, when, fields } = failure
    if (kind === 'reorder') return next().then(holdBack)
    if (when === 'after' || isEdit(kind)) await next()
    // A refusal has no value to spoil.
    if (isEdit(kind) && !context.res.ok) return

    const spoilt = isEdit(kind)
      ? Response.json({
          success: true,
          value: editors[kind]((await context.res.json()).value, fields),
        })
      : await spoilers[kind](context, over)
    // Hono copies the real answer's headers onto the one that replaces it.
    context.res.headers.delete('Content-Length')
    context.res = spoilt
  }
}
