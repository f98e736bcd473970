import { resolve } from 'node:path'
import { InputError } from '#contract/input-error.ts'
import { shortPath } from '#generator/config/fault.ts'
import { brandFlags, defineCommand, UsageError } from './command.ts'
import { type Answers, colourOf, nameOf, plainColour } from './new/answers.ts'
import { askFor } from './new/ask.ts'
import { whyTaken, writeBrand } from './new/write.ts'

async function withDefaults(given: Partial<Answers>): Promise<Answers> {
  const { id, logo } = given
  if (!id) throw new UsageError('Name the brand: lobbykit new <id>')
  const colour = logo && (await colourOf(logo))
  if (logo && !colour && !given.primary) {
    console.error(`The logo is black, white or grey, so theme.primary is ${plainColour}.`)
  }
  const { name = nameOf(id), merchantCode = id, languages = 'EN' } = given
  return {
    id,
    name,
    merchantCode,
    languages,
    logo,
    primary: given.primary ?? colour ?? plainColour,
  }
}

export const command = defineCommand({
  args: '<id>',
  flags: {
    name: { value: 'TEXT', help: 'The name that players see; made from the id if absent' },
    merchant: { value: 'CODE', help: 'The brand’s code on the gateway; the id if absent' },
    languages: { value: 'LIST', help: 'Such as VI,EN, the default first; EN if absent' },
    logo: { value: 'FILE', help: 'An SVG, PNG, WebP or JPEG, copied beside the brand file' },
    primary: { value: 'HEX', help: 'The brand colour; taken from the logo if absent' },
    yes: { help: 'Ask nothing, as when there is no terminal' },
    brands: brandFlags.brands,
  },
  async run({ args: [id], flags }) {
    const { name, merchant: merchantCode, languages, logo, primary } = flags
    const dir = resolve(flags.brands)
    const problem = id === undefined ? undefined : whyTaken(dir, id)
    if (problem) throw new InputError(problem)

    const given = { id, name, merchantCode, languages, logo, primary }
    const mayAsk = !flags.yes && process.stdin.isTTY && process.stderr.isTTY
    const answers = await (mayAsk ? askFor(given, dir) : withDefaults(given))
    console.log(shortPath(await writeBrand(dir, answers)))
    const folder = flags.brands === brandFlags.brands.default ? '' : ` --brands ${flags.brands}`
    console.error(`See it, and edit it live, with: npx lobbykit dev ${answers.id}${folder}`)
  },
})
