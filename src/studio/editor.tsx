import { useStore } from '@nanostores/react'
import type { StudioBrand } from '#contract/studio.ts'
import { FlagFields, LanguageFields, ThemeFields } from './fields.tsx'
import { Phone } from './phone.tsx'
import { $editing, save, stopEditing, withChanges } from './store.ts'

export function Editor({ brand }: { brand: StudioBrand }) {
  const { changes = {}, verdict, saving, saved } = useStore($editing) ?? {}
  const draft = withChanges(brand, changes)
  const isChanged = Object.keys(changes).length > 0
  return (
    <div className="editor">
      <Phone brand={brand} draft={isChanged ? draft.theme : undefined} />
      <form
        onSubmit={(event) => {
          event.preventDefault()
          save()
        }}
      >
        <h2>
          {brand.name} <code>{brand.id}.json</code>
        </h2>
        <ThemeFields brand={draft} />
        <LanguageFields brand={draft} />
        <FlagFields brand={draft} />
        <footer>
          <div role="status" className={verdict && !verdict.brand ? 'refused' : undefined}>
            {verdict?.messages.map((message) => (
              <p key={message}>{message}</p>
            ))}
            {saved && <p>Saved and rebuilt.</p>}
            {isChanged && verdict?.brand && (
              <p>Colours and shapes show at once. The rest follows when you save.</p>
            )}
          </div>
          <button type="button" onClick={stopEditing}>
            {isChanged ? 'Discard' : 'All brands'}
          </button>
          <button type="submit" disabled={!isChanged || !verdict?.brand || saving}>
            {saving ? 'Rebuilding…' : 'Save and rebuild'}
          </button>
        </footer>
      </form>
    </div>
  )
}
