// What a list and a table of named items have in common.

import ChevronRight from 'virtual:icon/chevron-right'
import Trash from 'virtual:icon/trash'
import { useStore } from '@nanostores/react'
import type { ComponentType, ReactNode } from 'react'
import { $language, $languages, change } from '#studio/draft.ts'
import { beneath, layerOf } from '#studio/layers.ts'
import { tell } from '#studio/notice.ts'
import { isHeading, itemHref } from '#studio/route.ts'
import { type Field, idOf } from './field.ts'
import { Thumbnail } from './file-input.tsx'
import { filledIn } from './file-values.ts'
import { type FieldProps, Help } from './labelled.tsx'
import { MarketNotes, Reset, SourceNotes } from './notes.tsx'
import { ProblemCount, Problems, useProblems } from './problems.tsx'
import { summaryOf } from './summary.ts'

export interface ParentProps extends FieldProps {
  /** Draws a field inside this one. */
  Child: ComponentType<FieldProps>
}

/** What one of its items is called, as in "Add banner". */
export const itemName = ({ schema }: Field) => (schema['x-label'] ?? 'item').toLowerCase()

export function Collection({ field, children }: FieldProps & { children: ReactNode }) {
  const id = idOf(field.path)
  return (
    <section id={id} className="field" aria-labelledby={`${id}-label`} tabIndex={-1}>
      <div className="line">
        <b id={`${id}-label`} className={isHeading(field) ? 'hidden' : 'label'}>
          {field.label}
        </b>
        <Reset field={field} isCollection />
      </div>
      <Help field={field} />
      <Problems path={field.path} only />
      {children}
      <MarketNotes field={field} />
      <SourceNotes field={field} />
    </section>
  )
}

/** Leads to an item's own form. */
export function ItemLink({ field }: FieldProps) {
  const { title, detail, picture } = summaryOf(field)
  const languages = [useStore($language), useStore($languages)[0]]
  return (
    <a id={idOf(field.path)} className="item" href={itemHref(field.path)}>
      {picture && <Thumbnail paths={languages.map((tag) => filledIn(picture, tag))} />}
      <span className="words">
        <b>
          <bdi>{title}</bdi>
        </b>
        {detail && <small>{detail}</small>}
      </span>
      <ProblemCount problems={useProblems(field.path)} />
      <ChevronRight size={16} />
    </a>
  )
}

/** Whether a layer under the one being edited has this value too. */
export const isBeneath = ({ view, path }: Field) =>
  !!layerOf({ ...view, layers: view.layers.slice(0, -1) }, path)

/** A list that may not be empty goes with its last item, unless a base or a default would then show. */
export function removeItem({ path, parent, view }: Field): void {
  const isLast = parent?.schema.minItems && Array.isArray(parent.value) && parent.value.length === 1
  const goesToo = isLast && !parent.isRequired && beneath(view, parent.path) === undefined
  change([{ op: 'remove', path: goesToo ? parent.path : path }])
}

export function RemoveButton({ field, name }: FieldProps & { name: string }) {
  function remove(): void {
    const isInherited = typeof field.path.at(-1) === 'string' && isBeneath(field)
    removeItem(field)
    tell(isInherited ? `“${name}” is as inherited again.` : `Removed “${name}”.`, 'removal')
    document.getElementById(idOf(field.path.slice(0, -1)))?.focus({ preventScroll: true })
  }
  return (
    <button
      type="button"
      className="icon quiet remove"
      aria-label={`Remove ${name}`}
      title="Remove"
      onClick={remove}
    >
      <Trash size={16} />
    </button>
  )
}
