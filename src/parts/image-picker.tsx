import { ImagePlus, X } from 'lucide-react'
import { useId, useRef } from 'react'
import { t } from '#core/i18n.ts'
import type { Uploads } from '#core/uploads.ts'
import { IconButton } from '#ui/button.tsx'
import styles from './image-picker.module.css'
import { useAtom } from './use-atom.ts'

interface Props {
  uploads: Uploads
  label: string
  /** What the form finds wrong, such as that there is no picture. */
  error?: string
}

export function ImagePicker({ uploads, label, error }: Props) {
  const { pictures, fault = error } = useAtom(uploads.$state)
  const id = useId()
  const input = useRef<HTMLInputElement>(null)
  return (
    <div className={styles.picker}>
      <label htmlFor={id}>{label}</label>
      <ul className={styles.grid}>
        {pictures.map((picture) => (
          <li key={picture.id}>
            <img src={picture.data} alt={picture.name} />
            <IconButton
              icon={X}
              label={t('promotions.removePicture', { name: picture.name })}
              className={styles.remove}
              onClick={() => {
                uploads.remove(picture.id)
                input.current?.focus()
              }}
            />
          </li>
        ))}
        <li className={styles.add}>
          <ImagePlus size={24} />
          <span aria-live="polite">{`${pictures.length}/${uploads.most}`}</span>
          <input
            ref={input}
            id={id}
            type="file"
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
    </div>
  )
}
