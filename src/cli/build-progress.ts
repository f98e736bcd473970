import type { Stage } from '#generator/build/build.ts'
import { formatWarning, type Place } from '#generator/config/fault.ts'

const labels: Record<Stage, string> = {
  plan: 'Reading live lobbies',
  compile: 'Compiling scripts and styles',
  render: 'Rendering pages',
}

const barWidth = 20

interface Stream {
  isTTY?: boolean
  columns?: number
  write(text: string): unknown
}

/** One line that redraws itself on a terminal; in a log, a line a stage and one per 500 steps. */
export function createProgress(stream: Stream) {
  const redraws = stream.isTTY && process.env.TERM !== 'dumb'
  let shown = ''
  let logged = 0
  const warned = new Set<string>()

  function clear(): void {
    if (redraws && shown) stream.write('\r\x1b[K')
    shown = ''
  }

  function show(stage: Stage, done: number, total: number): void {
    const label = labels[stage]
    if (!redraws) {
      if (shown !== label) stream.write(`${label}…\n`)
      else if (Math.floor(done / 500) > logged) stream.write(`${label}: ${done} of ${total}\n`)
      logged = Math.floor(done / 500)
      shown = label
      return
    }
    const bar = '█'.repeat(Math.round((barWidth * done) / (total || 1))).padEnd(barWidth, '░')
    // A line that wraps could not be redrawn.
    shown = (total ? `${label} ${bar} ${done}/${total}` : `${label}…`).slice(
      0,
      (stream.columns || 80) - 1,
    )
    stream.write(`\r${shown}\x1b[K`)
  }

  function warn(message: string, at?: Place): void {
    const line = formatWarning(message, at)
    // A base's fault is met by every brand that extends it.
    if (at && warned.has(line)) return
    warned.add(line)
    if (redraws) clear()
    stream.write(`${line}\n`)
  }

  return { show, warn, clear }
}
