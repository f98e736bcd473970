import ImagePlus from 'virtual:icon/image-plus'
import X from 'virtual:icon/x'
import { useId, useRef } from 'react'
import { t } from '#core/i18n.ts'
import { useAtom } from '#parts/use-atom.ts'
import { IconButton, Spinner } from '#ui/button.tsx'
import * as styles from './image-picker.module.css'
import type { Uploads } from './uploads.ts'

interface Props {
  uploads: Uploads
  label: string
  /** What the form finds wrong, such as that there is no picture. */
  error?: string
}

/** The last byte has left the browser well before it arrives, so the end is not called 100%. */
function Progress({ sent }: { sent: number }) {
  const percent = Math.floor(sent * 100)
  return (
    <label className={styles.progress}>
      <progress max={100} value={percent} />
      {sent < 1 ? t('promotions.upload.sending', { percent }) : t('promotions.upload.finishing')}
    </label>
  )
}

export function ImagePicker({ uploads, label, error }: Props) {
  const { pictures, preparing, fault = error } = useAtom(uploads.$state)
  const sent = useAtom(uploads.$sent)
  const isSending = sent !== undefined
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  return (
    <div className={styles.picker}>
      <label htmlFor={id}>{label}</label>
      <ul className={styles.grid}>
        {pictures.map((picture) => (
          <li key={picture.id}>
            <img src={picture.data} alt={picture.name} />
            {!isSending && (
              <IconButton
                icon={X}
                label={t('promotions.removePicture', { name: picture.name })}
                className={styles.remove}
                onClick={() => {
                  uploads.remove(picture.id)
                  input.current?.focus()
                }}
              />
            )}
          </li>
        ))}
        {preparing && (
          <li aria-busy className={styles.preparing}>
            <Spinner />
            <span className="visually-hidden">{t('promotions.upload.preparing')}</span>
          </li>
        )}
        <li className={styles.add}>
          <ImagePlus size={24} />
          <span aria-live="polite">{`${pictures.length}/${uploads.most}`}</span>
          <input
            ref={input}
            id={id}
            type="file"
            disabled={isSending}
            accept="image/jpeg,image/png"
            multiple={uploads.most > 1}
            aria-invalid={error ? true : undefined}
            aria-describedby={`${id}-note`}
            onChange={async ({ target }) => {
              await uploads.add([...(target.files ?? [])])
              // Or choosing the same file again would fire no event.
              target.value = ''
            }}
          />
        </li>
      </ul>
      <p id={`${id}-note`} className={fault ? styles.fault : undefined}>
        {fault ?? t('promotions.pictureRules')}
      </p>
      {isSending && <Progress sent={sent} />}
    </div>
  )
}
