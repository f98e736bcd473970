import { safeLink } from '#core/links.ts'
import { RichText } from '#ui/rich-text.tsx'

/** A gateway's HTML, sanitised. Its headings start at `level`. */
export function ServerHtml({ html, level = 3 }: { html: string; level?: number }) {
  return <RichText html={html} resolveLink={safeLink} level={level} />
}
