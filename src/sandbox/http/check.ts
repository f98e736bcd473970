import { Ajv2020, type ErrorObject, type SchemaObject } from 'ajv/dist/2020.js'
import { Refusal } from '#sandbox/refusal.ts'
import { components } from './document.ts'

// A check is compiled during the first call that needs it, so compiling must be quick.
const options = {
  allowUnionTypes: true,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
  keywords: ['components'],
}
const compilers = {
  json: new Ajv2020(options),
  text: new Ajv2020({ ...options, coerceTypes: true }),
}

function describe({ instancePath, message, params }: ErrorObject, subject: string): string {
  const name = params.additionalProperty ?? params.allowedValue ?? params.allowedValues?.join(', ')
  return `${subject}${instancePath.replaceAll('/', '.')} ${message}${name ? `: ${name}` : ''}.`
}

/**
 * A function that returns what fits the schema and refuses the rest, naming the field.
 * A `text` source, such as a query or a form, has its numbers and booleans converted.
 */
export function checker<Shape>(
  subject: string,
  schema: SchemaObject,
  source: keyof typeof compilers = 'json',
): (data: unknown) => Shape {
  const whole = { ...schema, components }
  return (data) => {
    // Compiled on first use, then found in Ajv's cache.
    const validate = compilers[source].compile<Shape>(whole)
    if (validate(data)) return data
    const faults = validate.errors?.map((error) => describe(error, subject)) ?? []
    throw new Refusal('request.invalid', faults.join(' '))
  }
}

export async function readJson(request: Pick<Request, 'text'>): Promise<unknown> {
  const text = await request.text()
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal('request.invalid', 'The body is not JSON.')
  }
}
