import Copy from 'virtual:icon/copy'
import Plus from 'virtual:icon/plus'
import { useStore } from '@nanostores/react'
import { useState } from 'react'
import type { BrandCard, BrandList as List } from '#contract/studio.ts'
import { $builds, build } from './brands.ts'
import { $unsavedIds } from './draft.ts'
import { NewBrandDialog } from './new-brand.tsx'
import { Phone } from './phone.tsx'
import { hrefOf } from './route.ts'
import { originOf } from './toolbar.tsx'

function Unbuilt({ brand: { id, errors }, editable }: { brand: BrandCard; editable: boolean }) {
  const state = useStore($builds)[id]
  return (
    <div className="unbuilt">
      <p>
        {errors > 0
          ? 'Its site cannot be built until its errors are mended.'
          : 'Its site is not built yet.'}
      </p>
      {typeof state === 'string' && <p className="problem">{state}</p>}
      {editable && errors === 0 && (
        <button type="button" disabled={state === true} onClick={() => build(id)}>
          {state === true ? 'Building…' : 'Build it'}
        </button>
      )}
    </div>
  )
}

function Card({
  brand,
  editable,
  onCopy,
}: {
  brand: BrandCard
  editable: boolean
  onCopy(): void
}) {
  const { id, name, site, errors } = brand
  const isUnsaved = useStore($unsavedIds).includes(id)
  return (
    <li className="card">
      <div className="line">
        <h2>{name}</h2>
        {editable && (
          <>
            <button
              type="button"
              className="icon quiet"
              aria-label={`Copy ${name}`}
              title="Copy"
              onClick={onCopy}
            >
              <Copy size={16} />
            </button>
            <a className="button primary" aria-label={`Edit ${name}`} href={hrefOf({ brand: id })}>
              Edit
            </a>
          </>
        )}
      </div>
      <div className="line facts">
        {site && <a href={`${originOf(site.port)}/m/`}>Open</a>}
        {site &&
          (site.demo ? (
            <a href={`${originOf(site.port)}/sandbox/`}>Sandbox</a>
          ) : (
            <small>Live platform</small>
          ))}
        {errors > 0 && (
          <span className="badge error">{errors === 1 ? '1 error' : `${errors} errors`}</span>
        )}
        {isUnsaved && <span className="badge warning">Unsaved changes</span>}
      </div>
      {site ? <Phone site={site} name={name} /> : <Unbuilt brand={brand} editable={editable} />}
    </li>
  )
}

export function BrandList({ brands, login, editable }: List) {
  const [making, setMaking] = useState<{ source?: BrandCard }>()
  return (
    <main className="overview">
      <header className="line">
        <h1>lobbykit Studio</h1>
        {brands.some(({ site }) => site?.demo) && <small>{login}</small>}
        {editable && (
          <button type="button" className="primary" onClick={() => setMaking({})}>
            <Plus size={16} />
            New brand
          </button>
        )}
      </header>
      {brands.length === 0 && (
        <p className="empty">
          There is no brand yet. A name, a language and a colour are enough for a whole site.
        </p>
      )}
      <ul className="brands">
        {brands.map((brand) => (
          <Card
            key={brand.id}
            brand={brand}
            editable={editable}
            onCopy={() => setMaking({ source: brand })}
          />
        ))}
      </ul>
      {making && <NewBrandDialog source={making.source} onClose={() => setMaking(undefined)} />}
    </main>
  )
}
