// What the page sends is checked before anything is done with it.
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { leadsInside } from '#cli/edit/write-files.ts'
import { InputError } from '#contract/input-error.ts'
import type { Draft } from '#contract/studio.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

export const outOfDate = () => new InputError('This page is out of date. Reload it.')

const ajv = new Ajv({ allowUnionTypes: true })
const index = { type: 'integer', minimum: 0 }
const text = { type: 'string' }

const object = (required: object, optional = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
})

const step = { type: ['string', 'integer'], minimum: 0 }
const edit = (op: string, rest = {}) =>
  object({ op: { const: op }, path: { type: 'array', items: step, maxItems: 16 }, ...rest })

const draftSchema = object(
  {
    seen: { type: 'object' },
    edits: {
      type: 'array',
      items: {
        anyOf: [
          edit('set', { value: {} }),
          edit('remove'),
          edit('insert', { at: index, value: {} }),
          edit('move', { from: index, to: index }),
        ],
      },
    },
    files: {
      type: 'object',
      additionalProperties: {
        oneOf: [object({ upload: text }), object({ text, seen: { type: ['string', 'null'] } })],
      },
    },
  },
  { env: text, winner: { enum: ['studio', 'file'] } },
)

export function checkDraft(draft: Draft): void {
  if (!ajv.validate(draftSchema, draft)) throw outOfDate()
}

/** A file in the brands folder, by its path from there. It need not exist. */
export function fileIn({ brands }: Studio, path: string): string {
  const steps = path.split('/')
  const file = join(brands, ...steps)
  const isPlain = steps.every((it) => /^[^.]/.test(it) && !/[\\:\p{Cc}]|[. ]$/u.test(it))
  if (isPlain && leadsInside(brands, file)) return file
  throw new Refused(
    403,
    `Studio keeps to the files of the brands folder, and “${path}” is not one.`,
  )
}

/** As `fileIn`, for a file that Studio may write beside a brand's own. */
export function ownFile(studio: Studio, path: string): string {
  return fileIn(studio, path)
}
