/** What one run measured. Each name is a column of the report, and ends in its unit if it has one. */
export type Figures = Record<string, number>

export interface Setting {
  /** The folder of the checkout to measure, if it is not this one. */
  other?: string
  /** Leaves something to be closed when every run is over. */
  atEnd(close: () => Promise<unknown>): void
}

export interface Case {
  summary: string
  /** Under `--against` it also runs on the other checkout, as `otherOf(name)`. */
  isCompared?: boolean
  /** Sets up, untimed, and gives the function that takes one run. All cases share `scratch`. */
  prepare(scratch: string, setting: Setting): Promise<() => Promise<Figures>>
}

const OTHER = ', other checkout'
export const otherOf = (name: string) => name + OTHER
export const isOther = (name: string) => name.endsWith(OTHER)

export interface Budget {
  label: string
  /** `of` gives a case's median or worst run, or NaN if not taken, which leaves the budget out. */
  value(of: (name: string, figure: string, run?: 'worst') => number): number
  /** With neither, the value is only reported. */
  most?: number
  least?: number
}

/** Cases that belong together, by name, and what is worked out from them. */
export interface Suite {
  cases: Record<string, Case>
  budgets: Budget[]
}
