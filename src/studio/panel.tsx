import ArrowLeft from 'virtual:icon/arrow-left'
import { useStore } from '@nanostores/react'
import { type ReactNode, useEffect, useRef } from 'react'
import type { Path } from '#contract/json-edit.ts'
import { brandSchema } from '#generator/config/schema.ts'
import { $checked, $language, $shownPage, $view } from './draft.ts'
import { DuplicateButton } from './form/duplicate.tsx'
import { fieldAt, idOf, keysOf } from './form/field.ts'
import { Fields } from './form/form.tsx'
import { Help } from './form/labelled.tsx'
import { Problems } from './form/problems.tsx'
import { $providers } from './games.ts'
import { HOME } from './preview/store.ts'
import { $route, $wantedField, hrefOf, itemsAlong, taskOf } from './route.ts'

const homeTasks: Path = ['home', 'banners']

/** Brings the wanted field into view, or else the nearest thing around it that the form has. */
function focusOn(path: Path): void {
  const target = document.getElementById(idOf(path))
  if (!target && path.length > 0) focusOn(path.slice(0, -1))
  target?.closest('.field')?.scrollIntoView({ block: 'center' })
  target?.focus({ preventScroll: true })
}

interface Props {
  label: string
  description: string
  /** In place of the task's keys. */
  children?: ReactNode
}

/** The form of a task, or of one item in it. */
export function Panel({ label, description, children }: Props) {
  const route = useStore($route)
  const view = useStore($view)
  const wanted = useStore($wantedField)
  const isReady = !!useStore($checked)
  // Fields read these as they are drawn.
  useStore($language)
  useStore($providers)
  const heading = useRef<HTMLHeadingElement>(null)
  // An undo may have taken the item away.
  const items = itemsAlong(route.item)
    .map((path) => fieldAt(view, path))
    .filter(({ value }) => value !== undefined)
  const [item, parent] = items.toReversed()
  const root = fieldAt(view, [])
  const keys = [...new Set([...Object.keys(brandSchema.properties ?? {}), ...keysOf(root)])]
  const place = hrefOf({ ...route, item: item?.path })
  const [key = route.task, slug] = item?.path ?? []
  const page = key === 'pages' && slug ? `${slug}/` : homeTasks.includes(key) ? HOME : undefined

  useEffect(() => $shownPage.set(page), [page])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new place starts at its heading
  useEffect(() => heading.current?.focus({ preventScroll: true }), [place])
  useEffect(() => {
    if (!wanted) return
    focusOn(wanted)
    $wantedField.set(undefined)
  }, [wanted])

  return (
    <main key={place} className="panel">
      <header>
        {item && (
          <a className="back" href={hrefOf({ ...route, item: parent?.path })}>
            <ArrowLeft size={16} />
            {parent?.label ?? label}
          </a>
        )}
        <div className="line">
          <h2 ref={heading} tabIndex={-1}>
            {item?.label ?? label}
          </h2>
          {item && <DuplicateButton field={item} />}
        </div>
        {item ? <Help field={item} /> : <p className="help">{description}</p>}
        {item && <Problems path={item.path} only />}
      </header>
      {isReady && (
        <div className="fields">
          {item ? (
            <Fields field={item} />
          ) : (
            (children ?? (
              <Fields field={root} keys={keys.filter((it) => taskOf(it) === route.task)} />
            ))
          )}
        </div>
      )}
    </main>
  )
}
