import { parseArgs } from 'node:util'
import { closest } from '#generator/config/wording.ts'
import { type Command, UsageError } from './command.ts'

/** ` Did you mean "x"?`, or nothing when no choice is close. */
export function didYouMean(word: string, choices: string[]): string {
  const choice = closest(word, choices)
  return choice ? ` Did you mean "${choice}"?` : ''
}

type Input = Parameters<Command['run']>[0]

export function parseArguments(argv: string[], command: Command): Input {
  const known = Object.entries(command.flags)
  const { positionals, tokens } = parseArgs({
    args: argv,
    options: Object.fromEntries(
      known.map(([name, flag]) => [name, { type: flag.value ? 'string' : 'boolean' } as const]),
    ),
    // Strict mode's messages offer no suggestion, so the tokens are checked here.
    strict: false,
    tokens: true,
  })
  const flags: Record<string, string | boolean | undefined> = Object.fromEntries(
    known.map(([name, flag]) => [name, flag.value ? flag.default : false]),
  )
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value, inlineValue } = token
    const flag = Object.hasOwn(command.flags, name) ? command.flags[name] : undefined
    if (!flag) {
      const choices = [...Object.keys(command.flags), 'help'].map((choice) => `--${choice}`)
      throw new UsageError(`${rawName} is not an option.${didYouMean(rawName, choices)}`)
    }
    if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value.`)
    if (flag.value && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new UsageError(`${rawName} needs a value: ${rawName} ${flag.value}`)
    }
    flags[name] = value ?? true
  }
  for (const [name, flag] of known) {
    const value = flags[name]
    const fault = typeof value === 'string' && flag.check?.(value, flags)
    if (fault) throw new UsageError(fault)
  }
  const most = command.args?.includes('…')
    ? positionals.length
    : (command.args?.split(' ').length ?? 0)
  if (positionals.length > most) {
    // `npm run build --out x` keeps `--out` for npm itself and hands on only `x`.
    const hint = process.env.npm_lifecycle_event ? ' With npm, options go after "--".' : ''
    throw new UsageError(`Unexpected argument "${positionals[most]}".${hint}`)
  }
  return { args: positionals, flags: flags as Input['flags'] }
}
