import { type ReactNode, useEffect } from 'react'
import { classes } from '#ui/classes.ts'
import { Sheet } from '#ui/sheet.tsx'
import * as styles from './panel.module.css'
import { leaveIfMember, type Panel } from './panels.ts'

/** A form as a popup. It is apart from `PanelPage`, so that the pages do not load the sheet. */
export function PanelSheet(props: { panel: Panel; title: string; children: ReactNode }) {
  const { panel, title, children } = props
  useEffect(() => void leaveIfMember(panel), [panel])
  return (
    <Sheet title={title} className={classes(styles.sheet, styles.poster)}>
      {children}
    </Sheet>
  )
}
