import Gamepad2 from 'virtual:icon/gamepad-2'
import { useEffect } from 'react'
import { supports } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { Await } from '#parts/await.tsx'
import { useFunds } from '#parts/money/use-funds.ts'
import { useResource } from '#parts/use-resource.ts'
import { classes } from '#ui/classes.ts'
import { List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import * as styles from './cashier.module.css'
import { RecallButton } from './held-funds.tsx'
import { wallets, watchWallets } from './wallets.ts'

export function ProviderWallets() {
  const state = useResource(wallets())
  const funds = useFunds()
  useEffect(watchWallets, [])
  if (state.data?.providers.length === 0) return null
  return (
    <Section title={t('cashier.providerWallets')} icon={Gamepad2}>
      <Await state={state} skeleton={<SkeletonRows height={50} />}>
        {({ providers }) => (
          <div className={classes(styles.stack, styles.wallets)}>
            {supports('recallFunds') && providers.some(({ balance }) => balance > 0) && (
              <RecallButton />
            )}
            <List cards>
              {providers.map(({ code, name, balance }) => (
                <li key={code} className={styles.row}>
                  <div>{name}</div>
                  <bdi>{funds(balance)}</bdi>
                </li>
              ))}
            </List>
          </div>
        )}
      </Await>
    </Section>
  )
}
