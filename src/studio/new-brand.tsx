import { useState } from 'react'
import type { Language } from '#contract/locales.ts'
import type { BrandCard } from '#contract/studio.ts'
import { schemaAt } from '#generator/config/schema.ts'
import { createBrand } from './brands.ts'
import { Dialog } from './dialog.tsx'
import { useAttempt } from './form/upload-button.tsx'
import { choicesOf } from './schema.ts'
import { slugOf } from './slug.ts'

export function NewBrandDialog({ source, onClose }: { source?: BrandCard; onClose(): void }) {
  const [name, setName] = useState('')
  const [typedId, setId] = useState<string>()
  const [language, setLanguage] = useState<Language>('en')
  const [primary, setPrimary] = useState('#5b4bdb')
  const { attempt, isBusy, failure } = useAttempt()
  const id = typedId ?? slugOf(name)
  const more = source ? { copyOf: source.id } : { languages: [language], primary }
  return (
    <Dialog
      title={source ? `Copy ${source.name}` : 'New brand'}
      className="narrow"
      onClose={onClose}
    >
      <form
        className="fields"
        onSubmit={(event) => {
          event.preventDefault()
          attempt(() =>
            createBrand({ id: /^[\w-]{1,64}$/.test(id) ? id : slugOf(id), name, ...more }),
          )
        }}
      >
        <label className="field">
          <b className="label">Name</b>
          <input
            data-first
            required
            dir="auto"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <label className="field">
          <b className="label">File name</b>
          <span className="help">It names the brand’s file and folder. Players never see it.</span>
          <input
            required
            spellCheck={false}
            value={id}
            onChange={({ target }) => setId(target.value)}
          />
        </label>
        {!source && (
          <div className="line">
            <label className="field">
              <b className="label">Main language</b>
              <select
                value={language}
                onChange={({ target }) => setLanguage(target.value as Language)}
              >
                {Object.entries(choicesOf(schemaAt(['languages', 0])) ?? {}).map(([tag, label]) => (
                  <option key={tag} value={tag}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            <label className="field">
              <b className="label">Colour</b>
              <input
                type="color"
                value={primary}
                onChange={({ target }) => setPrimary(target.value)}
              />
            </label>
          </div>
        )}
        {failure}
        <footer className="line">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" disabled={isBusy}>
            {source ? 'Make the copy' : 'Create the brand'}
          </button>
        </footer>
      </form>
    </Dialog>
  )
}
