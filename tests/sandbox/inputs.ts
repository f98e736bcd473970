import { resolved } from '#cli/conform/calls.ts'
import { parameterSchema } from '#sandbox/http/document.ts'
import { picture, usedKey } from './life.ts'

export const password = 'Sandbox123'

const rowIds = ['1', '2', '3', '4']

/** By field name: what `live` leaves behind, and whatever else a valid request needs. */
const known = {
  id: [...rowIds, 'chest', 'coin'],
  key: [usedKey],
  'idempotency-key': [usedKey],
  nodeId: ['10001', '10002'],
  promotionId: ['R101', 'R102', 'R107'],
  announcementId: ['201'],
  anchorId: ['slots'],
  contractId: ['salary'],
  headIcon: ['koi'],
  types: ['B,PR,PL,PU'],
  username: ['mai'],
  email: ['mai@example.com'],
  password: [password],
  oldPassword: [password],
  newPassword: ['Another123'],
  confirmNewPassword: ['Another123'],
  paymentPassword: ['246802'],
  mobileNum: ['9170000001'],
  mobileNo: ['9170000001'],
  countryDialingCode: ['63'],
  firebaseChannel: ['sms'],
  firebaseIdToken: ['forged'],
  method: ['bank'],
  amount: ['12.50'],
  institution: ['First Bank'],
  holder: ['Someone Else'],
  number: ['0012345678'],
  returnUrl: ['/m/'],
  returnPath: ['/m/forget/'],
  backUrl: ['http://sandbox.test/m/'],
  pictures: [[picture]],
  from: ['2029-12-31'],
  to: ['2030-01-02'],
  timeZone: ['UTC'],
  pageSize: [50],
}

function choices(name, schema, pools) {
  if ('const' in schema) return [schema.const]
  if (schema.type === 'boolean') return [true, false]
  const isNumber = schema.type === 'integer' || schema.type === 'number'
  // Any other text may be the id of a row.
  return (
    schema.enum ?? pools[name] ?? schema.examples ?? (isNumber ? [schema.minimum ?? 1] : rowIds)
  )
}

/** Valid requests for an operation, enough that each choice for each field is tried. */
export function inputsFor(operation, more = {}) {
  const pools = { ...known, ...more }
  const [content] = Object.values(operation.requestBody?.content ?? {})
  const parts = Object.entries({
    query: parameterSchema(operation, 'query'),
    headers: parameterSchema(operation, 'header'),
    body: resolved(content?.schema ?? {}),
  })
  const fields = parts.flatMap(([part, { required, properties }]) =>
    Object.keys(properties)
      .filter((name) => required.includes(name) || (part === 'body' && name in pools))
      .map((name) => ({ part, name, all: choices(name, resolved(properties[name]), pools) })),
  )
  return Array.from({ length: Math.max(1, ...fields.map(({ all }) => all.length)) }, (_, turn) => {
    const input = { query: {}, headers: {}, body: {} }
    for (const { part, name, all } of fields) input[part][name] = all[turn % all.length]
    return input
  })
}
