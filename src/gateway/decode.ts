import { toMinor } from '#contract/money.ts'
import { GatewayError } from './error.ts'

declare const promised: unique symbol

/**
 * What the gateway sent where the contract promises `Shape`. It may be anything, so only the
 * decoders here can read it, while the compiler still checks field names against the contract.
 */
export interface Wire<Shape = unknown> {
  readonly [promised]: Shape
}

type KeyOf<Shape> = Shape extends unknown ? keyof Shape : never
type ValueAt<Shape, Key> = Shape extends unknown ? Shape[Key & keyof Shape] : never

export type Fields<Shape> = { [Key in KeyOf<Shape>]: Wire<ValueAt<Shape, Key>> }

function malformed(): never {
  throw new GatewayError('malformed')
}

/** For what an item or an answer is useless without. */
export function required<Value>(value: Value | undefined): Value {
  return value ?? malformed()
}

export function fields<Shape>(wire: Wire<Shape>): Fields<NonNullable<Shape>> {
  const isRecord = wire && typeof wire === 'object' && !Array.isArray(wire)
  return isRecord ? (wire as unknown as Fields<NonNullable<Shape>>) : malformed()
}

/** For a list whose shape is only guessed at: anything else counts as an empty one. */
export function listIn<Item>(wire: Wire<Item[] | undefined> | undefined): Wire<Item[]> {
  return (Array.isArray(wire) ? wire : []) as unknown as Wire<Item[]>
}

/** For a list that may be left out. Bad items are dropped. */
export function optionalList<Item, Result>(
  wire: Wire<Item[] | undefined>,
  decode: (item: Wire<Item>, index: number) => Result,
): Result[] {
  const items: unknown = wire ?? []
  return (Array.isArray(items) ? items : malformed()).flatMap((item, index) => {
    try {
      return [decode(item, index)]
    } catch (error) {
      if (error instanceof GatewayError) return []
      throw error
    }
  })
}

/** Bad items are dropped, but a list that is missing or all bad must not pass for an empty one. */
export function list<Item, Result>(
  wire: Wire<Item[] | undefined>,
  decode: (item: Wire<Item>, index: number) => Result,
): Result[] {
  const items = optionalList(wire, decode)
  return items.length > 0 || (Array.isArray(wire) && wire.length === 0) ? items : malformed()
}

/**
 * Trimmed and never empty. Numbers count, since platforms send ids both ways. Half an emoji, left by
 * a column that cut a name short, is replaced: HTML cannot hold it, so its island would not hydrate.
 */
export function text(wire: unknown): string | undefined {
  return typeof wire === 'string' || typeof wire === 'number'
    ? String(wire).trim().toWellFormed() || undefined
    : undefined
}

export function integer(wire: unknown): number | undefined {
  const number = Number(text(wire))
  return Number.isSafeInteger(number) ? number : undefined
}

/** An integer that is not negative. */
export function count(wire: unknown): number | undefined {
  const number = integer(wire)
  return number && number < 0 ? undefined : number
}

/** For where "no" is a claim of its own, which an unreadable field must not make. */
export function yesOrNo(wire: unknown): boolean | undefined {
  if (typeof wire === 'boolean') return wire
  const said = /^(?:(1|y|true)|0|n|false)$/i.exec(text(wire) ?? '')
  return said ? !!said[1] : undefined
}

export function flag(wire: unknown): boolean {
  return yesOrNo(wire) === true
}

export function oneOf<Option>(wire: unknown, options: readonly Option[]): Option | undefined {
  return options.find((option) => option === wire)
}

/** Minor units. */
export function amount(wire: unknown, currency: string): number | undefined {
  return toMinor(wire, currency)
}

/** A count from 1970, or an ISO date with its zone. */
function absoluteTime(written: string): number | undefined {
  // Ten digits are seconds, and eight are a day such as 20261231: as milliseconds both are in 1970.
  const counted = /^\d{8}$/.test(written)
    ? undefined
    : integer(written.replace(/^\d{10}$/, '$&000'))
  const parsed = /T.+(Z|[+-]\d\d:\d\d)$/.test(written) ? Date.parse(written) : counted
  return parsed && Math.abs(parsed) <= 8.64e15 ? parsed : undefined
}

const clocks: Record<string, Intl.DateTimeFormat> = {}

/** Year first, with its marks or as digits alone. Ten or thirteen digits count from 1970. */
const WRITTEN =
  /^(20\d\d|\d{4}\b)[-/]?(\d\d)[-/]?(\d\d)(?:[ T]?(\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?(?: ?([+-]\d\d):?(\d\d))?$/

/**
 * Epoch milliseconds. `2020-02-01 00:00:00` is read at its own offset or on the clocks of the zone,
 * never the phone's, and a day alone at `otherwise`.
 */
export function time(wire: unknown, timeZone: string, otherwise = '00:00'): number | undefined {
  const parse = (written: string) => {
    const [, year, month, day, hour, minute, second = '00', hours, minutes] =
      WRITTEN.exec(written) ?? []
    const clock = hour ? `${hour}:${minute}:${second}` : otherwise
    return Date.parse(`${year}-${month}-${day}T${clock}${hours ? `${hours}:${minutes}` : 'Z'}`)
  }
  const written = text(wire) ?? ''
  const shown = parse(written)
  if (!shown) return absoluteTime(written)
  if (WRITTEN.exec(written)?.[7]) return shown
  // Swedish writes a time in just this form.
  clocks[timeZone] ??= new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  })
  const offsetAt = (time: number) => parse(clocks[timeZone]?.format(time) ?? '') - time || 0
  return shown - offsetAt(shown - offsetAt(shown))
}

/** An `http(s)` or relative address, judged by the parser that a browser would use on it. */
export function address(wire: unknown): string | undefined {
  // Trimmed first: behind a no-break space, `javascript:` would pass for a relative address.
  const given = typeof wire === 'string' && text(wire)
  if (!given) return undefined
  try {
    return /^https?:$/.test(new URL(given, 'https://a.invalid').protocol) ? given : undefined
  } catch {
    return undefined
  }
}

/** An article's HTML, or else the summary that stands for it in a list. */
export function decodeBody(wire: { content: unknown; summary: unknown }) {
  const content = text(wire.content) ?? ''
  const excerpt = content ? undefined : text(wire.summary)
  return { content, ...(excerpt && { excerpt }) }
}
