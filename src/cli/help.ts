import { columns } from './columns.ts'
import type { Command } from './command.ts'
import { commands } from './commands.ts'

export const overview = () => `Usage: lobbykit <command> [arguments]

${columns(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}

${columns([
  ['--help', 'Show this text, or after a command its options'],
  ['--version', 'Show the version of lobbykit'],
])}

In a checkout, run a command as: npm run <command> -- [arguments]`

export function commandHelp(name: string, { args, flags }: Command): string {
  const rows = Object.entries(flags).map(([key, flag]): [string, string] => [
    flag.value ? `--${key} ${flag.value}` : `--${key}`,
    flag.default ? `${flag.help} (default: ${flag.default})` : flag.help,
  ])
  return `Usage: lobbykit ${name} ${args ? `${args} ` : ''}[options]

${commands[name]?.summary}.

${columns([...rows, ['--help', 'Show this text']])}`
}
