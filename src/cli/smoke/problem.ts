export interface Problem {
  kind:
    | 'console error'
    | 'uncaught error'
    | 'hydration error'
    | 'policy violation'
    | 'failed request'
    | 'broken image'
    | 'raw message'
    | 'sideways scroll'
    | 'never finished'
    | 'wrong page'
    | 'step failed'
  detail: string
}

/** One page visited or one step of play. It passed if it has no problems. */
export interface Check {
  name: string
  problems: Problem[]
}
