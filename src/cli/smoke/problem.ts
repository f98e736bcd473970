export interface Problem {
  kind:
    | 'console error'
    | 'uncaught error'
    | 'hydration error'
    | 'policy violation'
    | 'failed request'
    | 'absent call'
    | 'adapter'
    | 'dead link'
    | 'error shown'
    | 'not available'
    | 'broken image'
    | 'raw message'
    | 'sideways scroll'
    | 'accessibility'
    | 'never finished'
    | 'wrong page'
    | 'step failed'
  detail: string
}

/** One page visited or one step of play. It passed if it has no problems. */
export interface Check {
  name: string
  problems: Problem[]
  /** The calls made that the platform does not have. The site may well work without them. */
  absent?: string[]
  seconds: number
  /** It was made in a desktop's window. */
  isWide?: boolean
  /** The first screen as a JPEG, when a report is wanted. */
  picture?: Buffer
}

/** All checks of one brand. */
export interface Run {
  id: string
  checks: Check[]
}

/** Reports get passed around, so a session that `tokenInQuery` put in an address is left out. */
export const describe = ({ kind, detail }: Problem) =>
  `${kind}: ${detail.replace(/(?<=[?&]token=)[^&\s]+/g, '…').slice(0, 400)}`
