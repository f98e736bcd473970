import { type ReactNode, useEffect } from 'react'
import { brand } from '#core/page.ts'
import { Sheet } from '#ui/sheet.tsx'
import * as styles from './panel.module.css'
import { leaveIfMember, type Panel, showPanelPage } from './panels.ts'

/** A form as a popup. It is apart from `PanelPage`, so that the pages do not load the sheet. */
export function PanelSheet(props: { panel: Panel; title: string; children: ReactNode }) {
  const { panel, title, children } = props
  // Firebase's reCAPTCHA puts its challenge in the page, which a modal would make unusable.
  const needsPage = brand().firebase?.phone
  useEffect(() => {
    if (needsPage) showPanelPage(panel)
    else leaveIfMember(panel)
  }, [needsPage, panel])
  if (needsPage) return null
  return (
    <Sheet title={title} className={styles.sheet}>
      {children}
    </Sheet>
  )
}
