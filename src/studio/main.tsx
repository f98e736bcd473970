import { useStore } from '@nanostores/react'
import { createRoot } from 'react-dom/client'
import { BrandList } from './brand-list.tsx'
import { $failure, $list, followRoute } from './brands.ts'
import { $opened, $unsavedIds, refresh } from './draft.ts'
import { Editor } from './editor.tsx'
import { $route, hrefOf } from './route.ts'
import { Toast } from './toast.tsx'

function Studio() {
  const { brand } = useStore($route)
  const list = useStore($list)
  const opened = useStore($opened)
  const failure = useStore($failure)
  if (failure) {
    return (
      <main className="overview">
        <h1>lobbykit Studio</h1>
        <p className="problem" role="alert">
          {failure}
        </p>
        {brand && <a href={hrefOf({})}>All brands</a>}
      </main>
    )
  }
  if (!brand) return list && <BrandList {...list} />
  return opened?.id === brand && <Editor key={brand} id={brand} />
}

addEventListener('beforeunload', (event) => {
  if ($unsavedIds.get().length > 0) event.preventDefault()
})
document.addEventListener('visibilitychange', () => document.hidden || refresh())
// A file that misses its field would be opened in Studio's place.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
}

const root = document.getElementById('studio')
if (root)
  createRoot(root).render(
    <>
      <Studio />
      <Toast />
    </>,
  )
followRoute()
