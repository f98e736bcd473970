import { isAbsolute, relative } from 'node:path'

/** A spot in a file. Lines and columns count from 1; a fault about a folder has neither. */
export interface Place {
  /** Absolute path. */
  file: string
  line?: number
  column?: number
}

export interface Fault extends Place {
  /** An error stops the build; a warning does not. */
  severity: 'error' | 'warning'
  /** What is wrong, the value, and the fix. */
  message: string
  /** The value that it is about, or the key that is missing. Lists count their refused items too. */
  path?: readonly (string | number)[]
}

export const errorAt = (at: Place, message: string, path?: Fault['path']): Fault => ({
  ...at,
  severity: 'error',
  message,
  ...(path && { path }),
})

export const warningAt = (at: Place, message: string): Fault => ({
  ...at,
  severity: 'warning',
  message,
})

export const isError = ({ severity }: Fault) => severity === 'error'

/** Relative to the working folder when inside it, so that terminals can link it. */
export function shortPath(file: string): string {
  const path = relative(process.cwd(), file)
  return path.startsWith('..') || isAbsolute(path) ? file : path || '.'
}

export const formatPlace = ({ file, line, column }: Place): string =>
  line ? `${shortPath(file)}:${line}:${column}` : shortPath(file)

export function formatFault(fault: Fault): string {
  const label = fault.severity === 'warning' ? 'warning: ' : ''
  // Keys and file names are the user's text, and must not break the line or drive the terminal.
  return `${formatPlace(fault)}  ${label}${fault.message}`.replace(/\p{Cc}/gu, '\ufffd')
}

/** A warning of a build, which may be about a place in a brand file. */
export const formatWarning = (message: string, at?: Place): string =>
  at ? formatFault(warningAt(at, message)) : `warning: ${message}`

/** In reading order and each once: a base's fault is met by every brand that extends it. */
export function tidyFaults(faults: Fault[]): Fault[] {
  return [...new Map(faults.map((fault) => [formatFault(fault), fault])).values()].sort(
    (a, b) =>
      a.file.localeCompare(b.file, 'en') ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  )
}
