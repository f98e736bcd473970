import { useEffect, useState } from 'react'
import { locales } from '#contract/locales.ts'
import type { Countries } from '#contract/page.ts'
import { isolate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand, page } from '#core/page.ts'
import { useAtom } from '#parts/use-atom.ts'
import * as styles from './form.module.css'
import { type Bound, Input } from './form.tsx'
import {
  chosenDialingCode,
  loadNumberingPlans,
  localCode,
  type PhoneName,
  preselectDialingCode,
} from './phone.ts'

type Props<Name extends string> = Pick<Bound<Name | PhoneName>, 'form'> & {
  label?: string
  hint?: string
}

/** The phone's own list, unseen until it opens, so that the field shows only the code. */
function CodeSelect({ chosen, onChoose }: { chosen: string; onChoose(code: string): void }) {
  const [countries, setCountries] = useState<Countries>(() =>
    brand().dialingCodes.map((code) => [code, '']),
  )
  useEffect(() => {
    // Without their names, the codes still work.
    import(/* @vite-ignore */ String(page().site.countries)).then(
      (names) => setCountries(names.default),
      () => {},
    )
  }, [])
  const likely = chosenDialingCode(useAtom(localCode().$state).data ?? '')
  const isLikely = ([code]: Countries[number]) => Number(code === likely)
  return (
    <select
      name="dialingCode"
      aria-label={t('form.dialingCode')}
      dir={locales[page().site.language].dir}
      value={chosen}
      onChange={({ target }) => onChoose(target.value)}
    >
      {countries
        .toSorted((a, b) => isLikely(b) - isLikely(a))
        .map(([code, name]) => (
          <option key={code} value={code}>{`${name} ${isolate(`+${code}`)}`}</option>
        ))}
    </select>
  )
}

/** The code before a number, which is a choice if the brand has several. */
export function DialingCode<Name extends string>({ form }: Pick<Props<Name>, 'form'>) {
  const isChoice = brand().dialingCodes.length > 1
  const chosen = chosenDialingCode(useAtom(form.$state).values.dialingCode)
  const choose = (code: string) => form.set('dialingCode', code)
  useEffect(() => void preselectDialingCode(form), [form])
  return (
    <span className={styles.prefix}>
      <bdi dir="ltr" aria-hidden={isChoice}>{`+${chosen}`}</bdi>
      {isChoice && <CodeSelect chosen={chosen} onChoose={choose} />}
    </span>
  )
}

/** For a form that has `phoneFields`. */
export function PhoneInput<Name extends string>({ form, label, hint }: Props<Name>) {
  const keepCode = () =>
    form.set('dialingCode', chosenDialingCode(form.$state.get().values.dialingCode))
  return (
    <Input
      form={form}
      name="mobileNum"
      label={label ?? t('form.mobile')}
      hint={hint}
      before={<DialingCode form={form} />}
      type="tel"
      autoComplete="tel-national"
      // The code goes into the draft with the number, since another language may start with another.
      onBlur={({ target }) => target.value && keepCode()}
      // Only a head start: `readPhone` reports a failure to load.
      onFocus={() => loadNumberingPlans().catch(() => {})}
    />
  )
}
