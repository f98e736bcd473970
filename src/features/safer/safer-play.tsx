import AlarmClock from 'virtual:icon/alarm-clock'
import Ban from 'virtual:icon/ban'
import Banknote from 'virtual:icon/banknote'
import CirclePause from 'virtual:icon/circle-pause'
import Headset from 'virtual:icon/headset'
import HeartHandshake from 'virtual:icon/heart-handshake'
import ShieldCheck from 'virtual:icon/shield-check'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href, safeLink, siteLink } from '#core/links.ts'
import { brand } from '#core/page.ts'
import type { BreakKind } from '#gateway/safer.ts'
import { limitKinds, type SaferStatus } from '#gateway/safer-status.ts'
import { Failed } from '#parts/await.tsx'
import { hasLimitsAndBreaks } from '#parts/player/handoffs.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { Limits } from './limits.tsx'
import * as styles from './safer.module.css'
import { Tool } from './tool.tsx'
import {
  beginBreak,
  breakLengths,
  breakWords,
  chooseRealityCheck,
  lengthText,
  realityCheckMinutes,
} from './tools.ts'

function Break({ kind, isOpen }: { kind: BreakKind; isOpen: boolean }) {
  const title = t(`safer.${kind}`)
  return (
    <Tool
      tool={kind}
      icon={kind === 'timeout' ? CirclePause : Ban}
      title={title}
      text={t(`safer.about.${kind}`)}
    >
      {isOpen && (
        <Tabs<number>
          look="cloud"
          label={title}
          value={undefined}
          onChange={(length) => beginBreak(kind, length)}
          options={breakLengths(kind).map((value) => ({ value, label: lengthText(kind, value) }))}
        />
      )}
    </Tool>
  )
}

function Opening({ away }: { away: SaferStatus['break'] }) {
  if (!away) {
    const text = t(hasLimitsAndBreaks() ? 'safer.intro' : 'shell.harm', { age: brand().minimumAge })
    return <State framed icon={ShieldCheck} tone="success" title={t('safer.heading')} text={text} />
  }
  return (
    <State framed icon={CirclePause} {...breakWords(away)}>
      <ButtonLink variant="secondary" href={href('withdraw')}>
        <Banknote size={18} />
        {t('safer.withdraw')}
      </ButtonLink>
    </State>
  )
}

export function SaferPlay() {
  const { data, error, busy, reload } = useResource(saferStatus())
  // The failure stays on screen while the call is retried.
  const hasFailed = useAtom($breakStatus) === 'failed' || !!error
  const helpUrl = safeLink(brand().licence?.helpUrl)
  // A new player is brought here on their way to something else.
  const { next } = useAtom($query)
  return (
    <div className={styles.page}>
      <div aria-busy={busy && !data}>
        {(data ? data.damaged && !data.break : hasFailed) ? (
          <Failed error={error} retry={reload} />
        ) : (
          <Opening away={data?.break} />
        )}
      </div>
      <ButtonLink data-for="guest" href={href('login', { next: href('saferPlay') })}>
        {t('shell.logIn')}
      </ButtonLink>
      {limitKinds.map((kind) => (
        <Limits key={kind} kind={kind} limits={data?.damaged ? undefined : data?.limits} />
      ))}
      {next && !data?.break && (
        <ButtonLink href={siteLink(next)} data-replace>
          {t('signup.continue')}
        </ButtonLink>
      )}
      <Tool
        tool="realityCheck"
        icon={AlarmClock}
        title={t('safer.realityCheck')}
        text={t('safer.about.realityCheck')}
      >
        {data && (
          <Tabs
            label={t('safer.realityCheck')}
            value={data.realityCheck}
            onChange={chooseRealityCheck}
            options={realityCheckMinutes.map((count) => ({
              value: count,
              label: t('safer.minutes', { count }),
            }))}
          />
        )}
      </Tool>
      <Break kind="timeout" isOpen={!!data} />
      <Break kind="exclusion" isOpen={!!data} />
      <List cards>
        {helpUrl && <LinkRow icon={HeartHandshake} label={t('shell.getHelp')} href={helpUrl} />}
        <ButtonRow icon={Headset} label={t('shell.support')} data-overlay="support" />
      </List>
    </div>
  )
}
