import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '#contract/input-error.ts'
import { packageRoot } from '#integration/paths.ts'
import { didYouMean, parseArguments } from './arguments.ts'
import { UsageError } from './command.ts'
import { commands } from './commands.ts'
import { commandHelp, overview } from './help.ts'

const isHelp = (word: string) => word === '--help' || word === '-h'

async function dispatch([name, ...rest]: string[]): Promise<number> {
  if (name === 'help' && rest[0]) return dispatch([rest[0], '--help'])
  if (name === undefined) {
    console.error(overview())
    return 2
  }
  if (name === 'help' || isHelp(name)) {
    console.log(overview())
    return 0
  }
  if (name === '--version') {
    console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version)
    return 0
  }
  const entry = Object.hasOwn(commands, name) ? commands[name] : undefined
  if (!entry) {
    throw new UsageError(`"${name}" is not a command.${didYouMean(name, Object.keys(commands))}`)
  }
  const { command } = await entry.load()
  if (rest.some(isHelp)) {
    console.log(commandHelp(name, command))
    return 0
  }
  return (await command.run(parseArguments(rest, command))) ?? 0
}

/** Runs a command line, reports what stopped it, and gives the exit status. */
export async function runCommand(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv)
  } catch (error) {
    if (error instanceof UsageError) {
      const topic = argv[0] && Object.hasOwn(commands, argv[0]) ? `${argv[0]} ` : ''
      console.error(`${error.message}\nSee: lobbykit ${topic}--help`)
      return 2
    }
    console.error(error instanceof InputError ? error.message : error)
    return 1
  }
}
