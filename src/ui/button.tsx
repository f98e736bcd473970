import LoaderCircle from 'virtual:icon/loader-circle'
import type { ComponentProps, ReactNode } from 'react'
import styles from './button.module.css'
import { classes } from './classes.ts'
import type { IconView } from './icon.tsx'

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  /** Looks smaller; the target stays 44 px. */
  small?: boolean
  wide?: boolean
  className?: string
}

function look({ variant = 'primary', small, wide, className }: Look) {
  return {
    'data-part': 'button',
    'data-variant': variant,
    className: classes(
      styles.button,
      styles[variant],
      small && styles.small,
      wide && styles.wide,
      className,
    ),
  }
}

export function Spinner({ size = 18 }: { size?: number }) {
  return <LoaderCircle size={size} className={styles.spinner} />
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean }

export function Button({ variant, small, wide, className, busy, children, ...rest }: ButtonProps) {
  return (
    // Not `disabled` while busy: that would drop the keyboard focus.
    <button
      type="button"
      aria-disabled={busy || undefined}
      {...rest}
      onClick={busy ? undefined : rest.onClick}
      {...look({ variant, small, wide, className })}
    >
      {busy && <Spinner />}
      {children}
    </button>
  )
}

/** Like every link here, it is not shown without an address, as for a screen that a brand lacks. */
export function ButtonLink({
  variant,
  small,
  wide,
  className,
  ...rest
}: Look & ComponentProps<'a'>) {
  return rest.href && <a {...rest} {...look({ variant, small, wide, className })} />
}

interface IconProps {
  icon: IconView
  label: string
  size?: number
  children?: ReactNode
}

export function IconButton(props: IconProps & ComponentProps<'button'>) {
  const { icon: Icon, label, size = 22, className, children, ...rest } = props
  return (
    <button type="button" aria-label={label} {...rest} className={classes(styles.icon, className)}>
      <Icon size={size} />
      {children}
    </button>
  )
}

export function IconLink(props: IconProps & ComponentProps<'a'>) {
  const { icon: Icon, label, href, size = 22, className, children, ...rest } = props
  if (!href) return null
  return (
    <a href={href} aria-label={label} {...rest} className={classes(styles.icon, className)}>
      <Icon size={size} />
      {children}
    </a>
  )
}
