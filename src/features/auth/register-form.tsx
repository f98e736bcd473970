import CircleQuestionMark from 'virtual:icon/circle-question-mark'
import TicketCheck from 'virtual:icon/ticket-check'
import TicketX from 'virtual:icon/ticket-x'
import { useEffect } from 'react'
import type { SignUpRules } from '#contract/sign-up.ts'
import { $switchedOff, isOn } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { Form, Submit, Tick } from '#parts/forms/form.tsx'
import { OutboxHint } from '#parts/forms/outbox-hint.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { classes } from '#ui/classes.ts'
import { Callout, SkeletonRows } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { Captcha } from './captcha.tsx'
import { signUpRules } from './field-rules.ts'
import * as styles from './panel.module.css'
import { PanelLink } from './panel.tsx'
import { RegisterFields } from './register-fields.tsx'
import { signUpForm as form, openSignUp, prepareSignUp, signUpChallenge } from './sign-up.ts'
import { $invitedBy, $refusedCode } from './sign-up-fields.ts'
import { planSignUp } from './sign-up-plan.ts'
import { TermsLink } from './terms-link.tsx'
import { welcome } from './welcome-store.ts'

const loadWelcome = async () => (await import('./welcome.tsx')).Welcome

const methodLabels = { mobileNum: 'signup.byMobile', username: 'signup.byUsername' } as const

function Ready({ rules }: { rules: SignUpRules }) {
  const { values, refusals } = useAtom(form.$state)
  const switchedOff = useAtom($switchedOff)
  const invitedBy = useAtom($invitedBy)
  const refusedCode = useAtom($refusedCode)
  const plan = planSignUp({
    rules,
    isOn: (flag) => isOn(flag, switchedOff),
    chosen: values.method,
    invited: !!invitedBy,
  })
  return (
    <div className={classes(styles.panel, styles.entrance)}>
      {plan.methods.length > 1 && (
        <Tabs
          label={t('auth.method')}
          value={plan.method}
          onChange={(method) => form.set('method', method)}
          options={plan.methods.map((value) => ({ value, label: t(methodLabels[value]) }))}
        />
      )}
      <Form form={form} onOpen={openSignUp} onSent={() => welcome(loadWelcome)}>
        <RegisterFields plan={plan} rules={rules} />
        {invitedBy && (
          <Callout icon={TicketCheck} tone="success">
            {t('signup.invited', { code: invitedBy })}
          </Callout>
        )}
        {refusedCode && !(plan.fields.affiliateCode && values.affiliateCode) && (
          <Callout icon={TicketX} tone="warning">
            <span role="status">{t('signup.notInvited', { code: refusedCode })}</span>
          </Callout>
        )}
        <Captcha
          form={form}
          name="captcha"
          challenge={signUpChallenge}
          isExpected={rules.captcha}
        />
        <Tick form={form} name="terms">
          {t('signup.terms', { age: brand().minimumAge })} <TermsLink />
        </Tick>
        {values.unanswered && (
          <Callout icon={CircleQuestionMark} tone="warning">
            {/* Announced again after each try. */}
            <p key={refusals} role="alert">
              {t('signup.unanswered', { name: values.unanswered })}
            </p>
            <p className={styles.between}>
              <PanelLink to="login">{t('shell.logIn')}</PanelLink>
            </p>
          </Callout>
        )}
        <Submit form={form} early disabled={!values.terms}>
          {t('shell.register')}
        </Submit>
      </Form>
      <p className={styles.switch}>
        {t('signup.haveAccount')}
        <PanelLink to="login">{t('shell.logIn')}</PanelLink>
      </p>
      {plan.fields.code && <OutboxHint />}
    </div>
  )
}

export function RegisterForm() {
  useEffect(prepareSignUp, [])
  const state = useResource(signUpRules(), { built: snapshot('signUpRules') })
  return (
    <Await state={state} skeleton={<SkeletonRows rows={8} height={72} />}>
      {(rules) => <Ready rules={rules} />}
    </Await>
  )
}
