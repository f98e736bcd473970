import { encodingOf } from '#contract/decode.ts'
import { codePages } from '#sandbox/catalogue/file-text.ts'
import { scaleFault } from '#sandbox/scale.ts'
import { profiles } from '#sandbox/state/state.ts'

interface Flag {
  /** One line for `--help`. */
  help: string
  /** What `--help` calls the flag's value, such as `DIR`. A flag without one is a switch. */
  value?: string
  default?: string
  /** What is wrong with a given value, if anything. */
  check?(value: string, flags: Record<string, unknown>): string | undefined
}

export type Flags = Record<string, Flag>

type Values<F extends Flags> = {
  [Name in keyof F]: F[Name] extends { default: string }
    ? string
    : F[Name] extends { value: string }
      ? string | undefined
      : boolean
}

export interface Command<F extends Flags = Flags> {
  /** The arguments as `--help` shows them: `[id…]` takes any number, and any other word one. */
  args?: string
  flags: F
  /**
   * Writes results to stdout and progress to stderr. Resolve with 1 when a check failed; throw
   * `InputError` (status 1) or `UsageError` (status 2) to stop with a message.
   */
  run(input: { args: string[]; flags: Values<F> }): Promise<number | undefined> | Promise<void>
}

/** Each command's file exports `command = defineCommand({ … })`, and is listed in `commands.ts`. */
export const defineCommand = <const F extends Flags>(command: Command<F>) => command

/** The command line itself is wrong: exit status 2. */
export class UsageError extends Error {
  override name = 'UsageError'
}

/** Flags that mean the same in every command: `flags: { ...brandFlags, ...outFlag }`. */
export const brandFlags = {
  brands: { value: 'DIR', default: 'brands', help: 'Folder of brand files' },
  env: { value: 'NAME', help: 'Apply this entry of each brand\'s "environments"' },
} as const

export const atFlag = {
  at: {
    value: 'TIME',
    help: 'Take what is due then, not now: 2027-02-01, or "2027-02-01 18:00"',
  },
} as const

export const outFlag = {
  out: { value: 'DIR', default: 'dist', help: 'Folder of built brands' },
} as const

export const gamesFlag = {
  games: { value: 'FILE', help: 'Your own catalogue for the sandbox, as CSV or JSON' },
  encoding: {
    value: 'NAME',
    help: 'The encoding of the --games file, if it is not UTF-8: gbk, windows-874…',
    check(label: string, { games }: Record<string, unknown>) {
      if (!encodingOf(label)) return `"${label}" is not an encoding. Try --encoding ${codePages}.`
      return games ? undefined : '--encoding is only for --games.'
    },
  },
  scale: {
    value: 'N',
    help: "Fill the sandbox with N times a big operator's games and content",
    check: (times: string) => scaleFault(Number(times)),
  },
} as const

export const dataFlag = {
  data: { value: 'DIR', default: '.lobbykit', help: 'Folder for state kept between runs' },
} as const

export const profileFlag = {
  profile: {
    value: 'NAME',
    default: 'full',
    help: 'The sandbox\'s calls and shapes: "full", or "specification" only',
    check: (name: string) =>
      profiles.some((profile) => profile === name)
        ? undefined
        : `"${name}" is not a profile. Try --profile ${profiles.join(' or ')}.`,
  },
} as const
