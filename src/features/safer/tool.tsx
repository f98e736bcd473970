import ExternalLink from 'virtual:icon/external-link'
import type { ReactNode } from 'react'
import type { SaferTool } from '#contract/market.ts'
import { handoffOf, runsTool } from '#parts/player/handoffs.ts'
import { ButtonLink } from '#ui/button.tsx'
import type { IconView } from '#ui/icon.tsx'
import { Card } from '#ui/list.tsx'
import * as styles from './safer.module.css'

interface Props {
  tool: SaferTool
  icon: IconView
  title: string
  text: string
  action?: ReactNode
  children?: ReactNode
}

/** A tool's controls, a link to the platform's page for it, or nothing if the platform has neither. */
export function Tool({ tool, icon: Icon, title, text, action, children }: Props) {
  const address = handoffOf(tool)
  if (!address && !runsTool(tool)) return null
  return (
    <Card>
      <div className={styles.tool}>
        <Icon size={40} />
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {!address && action}
      </div>
      {address ? (
        <ButtonLink
          variant="secondary"
          href={address}
          aria-label={`${title}: ${new URL(address).host}`}
        >
          <ExternalLink size={18} />
          {new URL(address).host}
        </ButtonLink>
      ) : (
        children
      )}
    </Card>
  )
}
