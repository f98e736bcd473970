// Where in Studio its user is. The address holds it, so Back and a reload work.
import { atom } from 'nanostores'
import { isSamePath, type Path } from '#contract/json-edit.ts'
import { brandSchema, follow } from '#generator/config/schema.ts'
import { $view } from './draft.ts'
import { type Field, fieldAt, opensApart } from './form/field.ts'

export interface Route {
  brand?: string
  task: string
  /** The item of a list, or the like, whose own form is open. */
  item: Path
}

/** A key that names no task is in the last one. */
export const tasks = brandSchema['x-tasks'] ?? { basics: { label: 'Settings', description: '' } }
export const taskOf = (key: string | number | undefined) =>
  follow(brandSchema.properties?.[String(key)] ?? {})['x-task'] ?? Object.keys(tasks).at(-1) ?? ''

/** Whether the task's own heading says what this field's label would. */
export const isHeading = ({ path, label }: Field) =>
  path.length === 1 && tasks[taskOf(path[0])]?.label === label

function read(): Route {
  const [, brand, task, ...steps] = location.hash.split('/')
  // A key that is all digits has a mark, which tells it from a place in a list.
  const item = steps.map((step) =>
    /^\d+$/.test(step) ? Number(step) : decodeURIComponent(step.replace(/^:/, '')),
  )
  return { brand: brand || undefined, task: task || 'basics', item }
}

export function hrefOf({ brand, task = 'basics', item = [] }: Partial<Route>): string {
  const steps = item.map((step) =>
    typeof step === 'string' && /^\d+$/.test(step) ? `:${step}` : encodeURIComponent(step),
  )
  return brand ? ['#', brand, task, ...steps].join('/') : '#/'
}

export const $route = atom(read())
addEventListener('hashchange', () => $route.set(read()))

export const itemHref = (item: Path) => hrefOf({ ...$route.get(), task: taskOf(item[0]), item })

export function go(href: string): void {
  location.hash = href
  $route.set(read())
}

/** The field to bring into view, until it is there. */
export const $wantedField = atom<Path | undefined>(undefined)

/** The items that a path leads through, outermost first. */
export const itemsAlong = (path: Path): Path[] =>
  path
    .map((_, depth) => path.slice(0, depth + 1))
    .filter((start) => opensApart(fieldAt($view.get(), start)))

export function showField(path: Path): void {
  const item = itemsAlong(path).at(-1) ?? []
  go(hrefOf({ ...$route.get(), task: taskOf(path[0]), item }))
  if (!isSamePath(item, path)) $wantedField.set(path)
}
