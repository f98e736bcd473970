import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import { plainText } from '#contract/plain-text.ts'
import * as styles from './rich-text.module.css'
import type { Rules } from './rich-text-sanitiser.ts'

type Sanitiser = typeof import('./rich-text-sanitiser.ts')

let loaded: Sanitiser | undefined

/** HTML from elsewhere. If the sanitiser cannot be fetched, its words show as plain text. */
export function RichText({ html, resolveLink, level, words }: Rules & { html: string }) {
  const [sanitiser, setSanitiser] = useState<Sanitiser | 'failed' | undefined>(loaded)
  const element = useRef<HTMLDivElement>(null)

  useEffect(() => {
    import('./rich-text-sanitiser.ts').then(
      (module) => {
        loaded = module
        setSanitiser(module)
      },
      () => setSanitiser('failed'),
    )
  }, [])

  useLayoutEffect(() => {
    element.current?.replaceChildren(
      typeof sanitiser === 'object'
        ? sanitiser.sanitise(html, { resolveLink, level, words })
        : plainText(html),
    )
  }, [sanitiser, html, resolveLink, level, words])

  return (
    <div
      ref={element}
      dir="auto"
      className={styles.text}
      data-waiting={sanitiser ? undefined : ''}
    />
  )
}
