import { useEffect, useState } from 'react'
import * as styles from './qr-code.module.css'

/** Black on white in every theme, since scanners need it. The encoder loads on first use. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [svg, setSvg] = useState<string | null>()
  useEffect(() => {
    import('uqr').then(
      ({ renderSVG }) => setSvg(renderSVG(text, { border: 3 })),
      () => setSvg(null),
    )
  }, [text])
  if (svg === null) return null
  return (
    <figure className={styles.code}>
      <div>{svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="QR" />}</div>
      <figcaption>{label}</figcaption>
    </figure>
  )
}
