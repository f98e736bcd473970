/** What one run measured. Each name is a column of the report, and ends in its unit if it has one. */
export type Figures = Record<string, number>

export interface Case {
  summary: string
  /** Sets up, untimed, and gives the function that takes one run. All cases share `scratch`. */
  prepare(scratch: string): Promise<() => Promise<Figures>>
}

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
