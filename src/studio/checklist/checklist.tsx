import Check from 'virtual:icon/check'
import UserRound from 'virtual:icon/user-round'
import { useStore } from '@nanostores/react'
import type { Checklist as Findings, RuleStatus } from '#contract/checklist.ts'
import { count } from '#contract/count.ts'
import type { Problem } from '#contract/studio.ts'
import { $view } from '#studio/draft.ts'
import { inPlainWords } from '#studio/plain-words.ts'
import { ProblemList } from '#studio/problem-list.tsx'
import { errorsIn } from '#studio/problems.ts'
import { showField } from '#studio/route.ts'
import { Platform } from './platform.tsx'
import { $checklist, loadChecklist } from './store.ts'

const sources = {
  primary: 'The regulator’s page',
  secondary: 'A second-hand report',
  own: 'Its source',
}

function Todos({ problems }: { problems: Problem[] }) {
  const { config } = useStore($view)
  if (problems.length === 0) return null
  const errorsFirst = [...new Set([...errorsIn(problems), ...problems])]
  const plain = errorsFirst.map((it) => ({
    ...it,
    message: inPlainWords(it.message, config, it.path),
  }))
  return <ProblemList problems={plain} onShow={() => {}} />
}

const ToConfirm = ({ children }: { children: string }) => (
  <p className="finding">
    <UserRound size={16} />
    <span>
      <b>Yours to confirm:</b> {children}
    </span>
  </p>
)

function Rule({ summary, source, grade, problems, unchecked, met, toConfirm }: RuleStatus) {
  return (
    <li className="card stack">
      <h4>{summary}</h4>
      <Todos problems={problems} />
      {unchecked && <p className="problem warning">{unchecked}</p>}
      {met.length > 0 && (
        <p className="finding met">
          <Check size={16} />
          <span>{met.join(' ')}</span>
        </p>
      )}
      {toConfirm.length > 0 && <ToConfirm>{toConfirm.join(' ')}</ToConfirm>}
      {source && (
        <a className="help" href={source} target="_blank" rel="noreferrer">
          {sources[grade]}, at {URL.parse(source)?.hostname}
        </a>
      )}
    </li>
  )
}

function Market({ market }: Pick<Findings, 'market'>) {
  return (
    <section className="stack">
      <h3>{market ? `Market: ${market.name}` : 'Market'}</h3>
      {market ? (
        <ul className="stack">
          {market.rules.map((rule) => (
            <Rule key={JSON.stringify(rule)} {...rule} />
          ))}
        </ul>
      ) : (
        <p>
          <button type="button" className="link" onClick={() => showField(['market'])}>
            Choose a market
          </button>{' '}
          to see what it asks.
        </p>
      )}
      <ToConfirm>
        All else that your licence asks, such as location checks, national registers and reporting.
        The rules that Studio knows may be incomplete or out of date, and are not legal advice.
      </ToConfirm>
    </section>
  )
}

function Summary({ isDemo, liveIn, problems, market }: Findings) {
  const all = [...problems, ...(market?.rules.flatMap((rule) => rule.problems) ?? [])]
  const errors = errorsIn(all).length
  const parts = [
    errors > 0 && `${count(errors, 'thing')} to mend`,
    all.length > errors && count(all.length - errors, 'warning'),
  ].filter(Boolean)
  return (
    <div className="card stack" role="status">
      <h3>{parts.join(', and ') || 'Nothing to mend'} in the settings</h3>
      <p className="help">That leaves out your platform, and what is yours to confirm.</p>
      {isDemo && (
        <p className="help">
          This is a demo with play money, so it was checked as if it were live.
          {liveIn.length > 0 &&
            ` It has a platform in these environments, which you can choose at the top: ${liveIn.join(', ')}.`}
        </p>
      )}
    </div>
  )
}

export function Checklist() {
  const { value, failure, isStale } = useStore($checklist)
  if (failure) {
    return (
      <p className="problem" role="alert">
        {failure}{' '}
        <button type="button" className="link" onClick={loadChecklist}>
          Try again
        </button>
      </p>
    )
  }
  if (!value)
    return (
      <p className="help" aria-busy>
        Checking…
      </p>
    )
  return (
    <div className="checklist" aria-busy={isStale}>
      <Summary {...value} />
      {value.problems.length > 0 && (
        <section className="stack">
          <h3>Settings</h3>
          <Todos problems={value.problems} />
        </section>
      )}
      <Market market={value.market} />
      <Platform {...value} />
    </div>
  )
}
