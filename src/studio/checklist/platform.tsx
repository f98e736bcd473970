import Check from 'virtual:icon/check'
import { useStore } from '@nanostores/react'
import type { ReactNode } from 'react'
import type { CallReport, Checklist, PlatformReport } from '#contract/checklist.ts'
import { count } from '#contract/count.ts'
import { $config } from '#studio/draft.ts'
import { inPlainWords } from '#studio/plain-words.ts'
import { showField } from '#studio/route.ts'
import { $lacks, $platform, addLacks, checkPlatform, lacksPath } from './store.ts'

interface CallsProps {
  title: string
  tone?: 'error' | 'warning'
  calls: CallReport[]
  children: ReactNode
}

function Calls({ title, tone = 'warning', calls, children }: CallsProps) {
  if (calls.length === 0) return null
  return (
    <section className={`card stack ${tone}`}>
      <h4 className="line">
        {title} <span className="count">{calls.length}</span>
      </h4>
      <ul className="calls">
        {calls.map(({ label, endpoint }) => (
          <li key={endpoint}>{label}</li>
        ))}
      </ul>
      {children}
      <details>
        <summary>Details for your platform’s provider</summary>
        <pre className="code">
          {calls.map(({ endpoint, notes }) => [endpoint, ...notes].join('\n  ')).join('\n')}
        </pre>
      </details>
    </section>
  )
}

const LacksLink = () => (
  <button type="button" className="link" onClick={() => showField(lacksPath)}>
    what the platform lacks
  </button>
)

function Offer({ lacks, leftOut, isNeeded }: PlatformReport) {
  const listed = useStore($lacks)
  if (!lacks)
    return (
      <p>Other calls failed, so this may not be the whole truth. Check again once they work.</p>
    )
  const names = lacks.filter((name) => !listed.includes(name))
  return (
    <>
      <p>
        {isNeeded
          ? 'Your market or your settings rely on some of these, so leaving them out gives you more to mend.'
          : 'The site can be built without these.'}
        {leftOut.length > 0 && ` These screens would go: ${leftOut.join(', ')}.`}
      </p>
      {names.length > 0 ? (
        <button type="button" onClick={() => addLacks(names)}>
          Leave them out of the site
        </button>
      ) : (
        <p>
          They are now listed under <LacksLink />. Save to keep that.
        </p>
      )}
    </>
  )
}

function Report(report: PlatformReport) {
  const { fine, reached, vital, wrong, missing, unknown, found } = report
  return (
    <>
      <p className="finding met">
        <Check size={16} />
        <span>
          {count(fine, 'call')} answered as the site expects. Of {reached} more, Studio could see
          only that they exist.
        </span>
      </p>
      <Calls title="No site works without these" tone="error" calls={vital}>
        <p>They are missing, or answer wrongly. Ask your platform’s provider.</p>
      </Calls>
      <Calls title="Wrong answers" tone="error" calls={wrong}>
        <p>
          Ask your platform’s provider to mend these, or list them under <LacksLink />.
        </p>
      </Calls>
      <Calls title="Missing from your platform" calls={missing}>
        <Offer {...report} />
      </Calls>
      <Calls title="Left out, but your platform has them" calls={found}>
        <p>
          To use them, take them off the list of <LacksLink />.
        </p>
      </Calls>
      <Calls title="Not known" calls={unknown}>
        <p>Studio could not tell whether your platform has these.</p>
      </Calls>
    </>
  )
}

export function Platform({ savedAddress, isDemo, command }: Checklist) {
  const run = useStore($platform)
  const config = useStore($config)
  const isBusy = !!run && !run.value && !run.failure
  return (
    <section className="stack">
      <h3>Your platform</h3>
      {savedAddress ? (
        <>
          <p>
            Studio can ask <b>{savedAddress}</b> which of the site’s calls it has, with the settings
            that are saved. It reads what any visitor can, and sends the other calls empty, with no
            login.
          </p>
          <button
            type="button"
            aria-disabled={isBusy}
            onClick={() => isBusy || checkPlatform(savedAddress)}
          >
            {isBusy ? 'Checking…' : run ? 'Check again' : 'Check the platform'}
          </button>
          <div className="stack" aria-live="polite" aria-busy={isBusy}>
            {run?.failure && <p className="problem">{inPlainWords(run.failure, config)}</p>}
            {run?.value && <Report {...run.value} />}
          </div>
        </>
      ) : (
        <p>
          Not checked. {isDemo ? 'Give' : 'Save'} the{' '}
          <button type="button" className="link" onClick={() => showField(['gateway', 'url'])}>
            platform’s address
          </button>
          {isDemo && ' and save it'}, and Studio can ask it which of the site’s calls it has.
        </p>
      )}
      <p className="help">
        Studio never tries logging in, a player’s own data, or anything that makes a change, such as
        registering, depositing or opening a game. A developer can, with a test account whose
        password is in LOBBYKIT_PASSWORD:
      </p>
      <pre className="code">{command}</pre>
    </section>
  )
}
