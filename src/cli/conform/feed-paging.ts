import type { Answer } from './exchange.ts'
import { type Judgement, judged } from './judge.ts'
import { UNREAL } from './sample.ts'

type Entry = Record<string, unknown>

interface Trial {
  /** The feed with these parameters too. */
  ask(query: Entry): Promise<Answer>
  judge(answer: Answer): Judgement
  isMember: boolean
}

const lists = ['promotion', 'player']

const filters = ['announcementId', 'promotionCategoryId', 'promotionGroup']

const valueIn = (answer: Answer): Entry => Object(answer.body?.value)

const entriesIn = (answer: Answer, name: string): Entry[] =>
  [valueIn(answer)[name] ?? []].flat().map(Object)

/** Paging is optional, but the site trusts a platform that sends `paging` to do all of it. */
async function pagingFaults({ ask, judge, isMember }: Trial): Promise<string[] | undefined> {
  const first = await ask({ pageNo: 1, pageSize: 1, summary: true })
  const { paging } = valueIn(first)
  if (!paging) return undefined
  const result = judge(first)
  if (result.verdict !== 'fine') return result.notes
  const { totalPages, unreadCount } = paging as Entry
  const faults: string[] = []
  if (isMember && unreadCount === undefined) faults.push('value.paging.unreadCount is missing')
  if (lists.some((name) => entriesIn(first, name).length > 1)) faults.push('ignores pageSize')
  const second = Number(totalPages) > 1 && (await ask({ pageNo: 2, pageSize: 1 }))
  for (const name of lists) {
    const id = entriesIn(first, name)[0]?.id
    if (id === undefined) continue
    if (second && entriesIn(second, name)[0]?.id === id) faults.push('ignores pageNo')
    const one = entriesIn(await ask({ pageNo: 1, announcementId: id }), name)
    const isWhole = one.some((it) => it.id === id && (it.content || !it.summary))
    if (!isWhole) faults.push(`announcementId does not give an entry of ${name} with its content`)
  }
  for (const filter of filters) {
    const none = await ask({ pageNo: 1, [filter]: UNREAL })
    if (entriesIn(none, 'promotion').length > 0) faults.push(`ignores ${filter}`)
  }
  return [...new Set(faults)]
}

/** The verdict on a feed that is fine when it is asked for whole. */
export async function judgePaging(whole: Judgement, trial: Trial): Promise<Judgement> {
  const faults = await pagingFaults(trial)
  if (faults?.length) return judged('wrong', ...faults.map((fault) => `with paging: ${fault}`))
  return faults ? whole : judged('fine', ...whole.notes, 'not paged, which a large feed should be')
}
