// What the page sends is checked before anything is done with it.
import { Ajv } from 'ajv'
import { InputError } from '#contract/input-error.ts'
import type { Draft, NewBrand } from '#contract/studio.ts'

const outOfDate = () => new InputError('This page is out of date. Reload it.')

/** One that cannot be read is nothing, which no check lets through. */
export const bodyOf = (request: Request) => request.json().catch(() => undefined)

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
  object({
    op: { const: op },
    path: { type: 'array', items: step, minItems: 1, maxItems: 16 },
    ...rest,
  })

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

const newBrandSchema = object(
  { id: text, name: text },
  { copyOf: text, primary: text, languages: { type: 'array', items: text } },
)

export function checkNewBrand(brand: NewBrand): void {
  if (!ajv.validate(newBrandSchema, brand)) throw outOfDate()
}
