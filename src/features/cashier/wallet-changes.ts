/** Keeps what a screen says about the wallet true when money moves elsewhere. */
import type { Form } from '#core/form.ts'
import type { Resource } from '#core/resource.ts'
import { $outcome, isUnsettled } from '#parts/money/operation.ts'
import { balance } from '#parts/player/account.ts'

const stopAll = (stops: (() => void)[]) => () => {
  for (const stop of stops) stop()
}

/** Calls back when a part of a store's value changes. */
function onChange<Value>(
  store: { get(): Value; listen(listener: () => void): () => void },
  part: (value: Value) => unknown,
  changed: () => void,
): () => void {
  let last = JSON.stringify(part(store.get()))
  return store.listen(() => {
    const before = last
    last = JSON.stringify(part(store.get()))
    if (last !== before) changed()
  })
}

/**
 * For a resource that has its own figure for the main wallet. When that or the balance changes and
 * they differ, the other loads again. The result stops it.
 */
export function keepWithBalance<Data>(resource: Resource<Data>, figure: (data: Data) => number) {
  function follow<Leader, Follower>(leader: Resource<Leader>, follower: Resource<Follower>) {
    return onChange(
      leader.$state,
      ({ data }) => data,
      () => {
        const [{ data }, total] = [resource.$state.get(), balance().$state.get().data]
        if (data === undefined || total === undefined || figure(data) === total) return
        if (!follower.$state.get().busy) follower.reload()
      },
    )
  }
  return stopAll([follow(balance(), resource), follow(resource, balance())])
}

/**
 * For a form whose amount is judged by `facts`. A refusal loads them again, since it may rest on an
 * old figure, and it is taken back or reworded when they change. The result stops it.
 */
export function recheckWith<Name extends string, Data>(
  form: Form<Name | 'amount'>,
  facts: Resource<Data>,
) {
  function recheck(): void {
    if (form.$state.get().errors.amount) form.check('amount')
  }
  function afterRefusal(): void {
    if (form.$state.get().refusals && !facts.$state.get().busy) facts.reload()
  }
  function afterOutcome(): void {
    // "We are still checking your last request" is over.
    if (!isUnsettled($outcome.get())) form.$state.set({ ...form.$state.get(), failure: undefined })
  }
  return stopAll([
    onChange(facts.$state, ({ data }) => data, recheck),
    onChange(form.$state, ({ values }) => ({ ...values, amount: '' }), recheck),
    onChange(form.$state, ({ refusals }) => refusals, afterRefusal),
    onChange($outcome, isUnsettled, afterOutcome),
  ])
}
