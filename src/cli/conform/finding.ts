export interface Judgement {
  /** `reached` is a refusal that the document allows: the call exists, but its fields are unseen. */
  verdict: 'fine' | 'reached' | 'missing' | 'wrong' | 'skipped'
  notes: string[]
}

/** What became of one call. */
export interface Finding extends Judgement {
  id: string
  method: string
  /** As the brand has it. */
  path: string
  screens: string[]
}

export const isFault = ({ verdict }: Judgement) => verdict === 'missing' || verdict === 'wrong'
