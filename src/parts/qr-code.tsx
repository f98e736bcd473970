import { useMemo } from 'react'
import { t } from '#core/i18n.ts'
import { loaded, resource } from '#core/resource.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './qr-code.module.css'
import { useResource } from './use-resource.ts'

const encoder = resource(() => import('uqr'), { freshFor: 600_000 })

/** The margin that the standard asks for, in modules. */
const options = { border: 4 }
/** Bytes. The largest code holds a few more, but no phone's screen could show it. */
const LONGEST = 2048

/** Black on white in every theme, since scanners need it. The encoder loads on first use. */
export function QrCode({ text, label, large }: { text: string; label: string; large?: boolean }) {
  const { data, error, reload } = useResource(encoder())
  const fits = new Blob([text]).size <= LONGEST
  const svg = useMemo(() => fits && data?.renderSVG(text, options), [data, text, fits])
  if (!fits) return null
  return (
    <figure className={styles.code} data-large={large || undefined}>
      <div>
        {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="QR" />}
        {!!error && (
          <Button variant="secondary" onClick={reload}>
            {t('common.retry')}
          </Button>
        )}
      </div>
      <figcaption>{label}</figcaption>
    </figure>
  )
}

/** Downloads it as a PNG, since a bank's app picks from photos and takes no SVG. */
export async function saveQrCode(text: string, name: string): Promise<void> {
  const { size, data } = (await loaded(encoder())).encode(text, options)
  const scale = 12
  const canvas = document.createElement('canvas')
  canvas.width = canvas.height = size * scale
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('This browser cannot draw on a canvas.')
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? 'black' : 'white'
      pen.fillRect(x * scale, y * scale, scale, scale)
    }
  }
  const link = document.createElement('a')
  link.href = canvas.toDataURL()
  link.download = `${name}.png`
  link.click()
}
