import Plus from 'virtual:icon/plus'
import Search from 'virtual:icon/search'
import ShoppingBag from 'virtual:icon/shopping-bag'
import UserRound from 'virtual:icon/user-round'
import { useEffect } from 'react'
import { hasAccountBar, type Layout } from '#contract/page.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { onPageChange } from '#core/navigation.ts'
import { $session, roleOf } from '#core/session.ts'
import { Balance } from '#parts/money/balance.tsx'
import { balance, member, rank } from '#parts/player/account.ts'
import { $breakStatus, isWithheld } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useFlag } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink, IconButton, IconLink } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import * as styles from './account-bar.module.css'

function RegisterButton({ className }: { className?: string }) {
  return (
    <ButtonLink
      small
      href={href('register')}
      data-overlay="register"
      className={classes(styles.register, className)}
    >
      {t('shell.register')}
    </ButtonLink>
  )
}

/** Real links, which open as popups once the page's script has run. */
function GuestButtons() {
  return (
    <div data-for="guest" className={styles.guest}>
      <ButtonLink
        small
        variant="secondary"
        href={href('login')}
        data-overlay="login"
        className={styles.logIn}
      >
        {t('shell.logIn')}
      </ButtonLink>
      <RegisterButton />
    </div>
  )
}

/** The bar outlives pages, so each one that shows it asks again for what has grown old. */
function refresh(): void {
  if (!hasAccountBar(document.documentElement.dataset.layout as Layout)) return
  for (const resource of [balance(), member(), rank()]) resource.ensure()
}

function PlayerButtons() {
  // Renewed here, so that the menu and the member centre open with them.
  useResource(member())
  useResource(rank())
  useEffect(() => onPageChange(refresh), [])
  const breakStatus = useAtom($breakStatus)
  const isOffered = !isWithheld(breakStatus)
  const deposit = isOffered ? href('deposit') : undefined
  const isTrial = roleOf(useAtom($session)) === 'trial'
  const hasMall = useFlag('PTSYS3') && isOffered && !isTrial
  return (
    <div data-for="player" className={styles.player}>
      <a
        href={(isOffered ? deposit : href('withdraw')) ?? href('member')}
        className={styles.wallet}
      >
        <Balance />
        {deposit && (
          <span data-for="marketing" className={styles.add}>
            <Plus size={18} strokeWidth={3} />
            <span className="visually-hidden">{t('shell.deposit')}</span>
          </span>
        )}
      </a>
      {isTrial && isOffered && <RegisterButton className={styles.join} />}
      {hasMall && (
        <IconLink
          icon={ShoppingBag}
          label={t('shell.mall')}
          href={href('mall')}
          data-for="marketing"
          className={styles.mall}
        />
      )}
      <IconLink
        icon={UserRound}
        label={t('shell.account')}
        href={href('member')}
        className={styles.account}
      />
    </div>
  )
}

/** Both states are in the HTML, so that the right one shows before any script has run. */
export function AccountBar() {
  return (
    <>
      <IconButton
        icon={Search}
        label={t('menu.search')}
        data-part="search"
        data-overlay="search"
        aria-haspopup="dialog"
        className={styles.search}
      />
      <GuestButtons />
      <PlayerButtons />
    </>
  )
}
