import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '#ui/list.tsx'
import styles from './safer.module.css'

interface Props {
  icon: LucideIcon
  title: string
  text: string
  action?: ReactNode
  children?: ReactNode
}

export function Tool({ icon: Icon, title, text, action, children }: Props) {
  return (
    <Card>
      <div className={styles.tool}>
        <Icon size={40} />
        <div>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {action}
      </div>
      {children}
    </Card>
  )
}
