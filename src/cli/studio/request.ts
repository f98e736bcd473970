// What the page sends is checked before anything is done with it.
import { Ajv } from 'ajv'
import { InputError } from '#contract/input-error.ts'
import { languages } from '#contract/locales.ts'
import type { Draft, GameSearch, NewBrand, PreviewRequest } from '#contract/studio.ts'
import type { ImportCall, WordingCall } from '#contract/wording.ts'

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

const wordingKeys = { draft: draftSchema, language: { enum: languages } }
const wordingSchema = object(wordingKeys, { format: { enum: ['commas', 'semicolons', 'xliff'] } })
const importSchema = object({
  ...wordingKeys,
  name: text,
  base64: text,
  force: { type: 'boolean' },
})

export function checkWording(call: unknown): WordingCall {
  if (!ajv.validate<WordingCall>(wordingSchema, call)) throw outOfDate()
  return call
}

export function checkImport(call: unknown): ImportCall {
  if (!ajv.validate<ImportCall>(importSchema, call)) throw outOfDate()
  return call
}

const previewSchema = object(
  { tab: text, viewer: { enum: ['guest', 'member'] }, language: text, page: text },
  { at: text },
)

export function checkPreview(request: PreviewRequest): void {
  if (!ajv.validate(previewSchema, request)) throw outOfDate()
}

const searchSchema = object({ tab: text }, { name: text, ids: { type: 'array', items: text } })

export function checkGameSearch(search: unknown): GameSearch {
  if (!ajv.validate<GameSearch>(searchSchema, search)) throw outOfDate()
  return search
}
