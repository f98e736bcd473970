// Lays Studio's changes over a file that someone else may have changed since it was opened.
import { diffArrays } from 'diff'
import { linesOf } from '#cli/edit/open-file.ts'
import {
  applyEdits,
  type Edit,
  isEqual,
  isObject,
  isSamePath,
  type Json,
  type JsonObject,
  type Path,
  startsWith,
  valueAt,
} from '#contract/json-edit.ts'
import type { Draft } from '#contract/studio.ts'

type Side = Json | undefined

interface Clash {
  path: Path
  mine?: Json
  theirs?: Json
}

/** The edits restated for the file as it is `now`. A clash is Studio's, unless `winner` says not. */
export function mergeEdits({ seen, edits, winner }: Draft, now: JsonObject) {
  const merged: Edit[] = []
  const clashes: Clash[] = []

  /** The steps themselves say which item went where, and so whose comments are whose. */
  function stepsIn(list: Path): Edit[] {
    return edits
      .filter(({ path }) => startsWith(path, list))
      .filter(({ op, path }, index, all) => {
        const next = all[index + 1]
        return !(op === 'set' && next?.op === 'set' && isSamePath(next.path, path))
      })
  }

  function merge(path: Path, old: Side, mine: Side, theirs: Side): void {
    if (isEqual(mine, old) || isEqual(mine, theirs)) return
    const isUntouched = isEqual(theirs, old)
    const wasEmptied = (side: Side) => side === undefined && isObject(old) && !isUntouched
    if ([mine, theirs].every((side) => isObject(side) || wasEmptied(side))) {
      const keys = [old, mine].flatMap((side) => (isObject(side) ? Object.keys(side) : []))
      for (const key of new Set(keys)) {
        merge([...path, key], valueAt(old, [key]), valueAt(mine, [key]), valueAt(theirs, [key]))
      }
      return
    }
    if (!isUntouched) clashes.push({ path, mine, theirs })
    if (!isUntouched && winner === 'file') return
    const steps = isUntouched && Array.isArray(old) ? stepsIn(path) : []
    const isWhole = isEqual(valueAt(applyEdits(seen, steps), path), mine)
    if (isWhole) merged.push(...steps)
    else merged.push(mine === undefined ? { op: 'remove', path } : { op: 'set', path, value: mine })
  }

  merge([], seen, applyEdits(seen, edits), now)
  return { edits: merged, clashes }
}

/** The lines that take the place of those of the old text from `from` up to `to`. */
interface Change {
  from: number
  to: number
  lines: string[]
}

function changesBetween(old: string[], lines: string[]): Change[] {
  const changes: Change[] = []
  let at = 0
  for (const { added, removed, count, value } of diffArrays(old, lines)) {
    const from = at
    if (!added) at += count
    if (!added && !removed) continue
    const begun = changes.at(-1)?.to === from ? changes.pop() : undefined
    changes.push({ from: begun?.from ?? from, to: at, lines: added ? value : (begun?.lines ?? []) })
  }
  return changes
}

const overlap = (a: Change, b: Change) => a.from === b.from || (a.from < b.to && b.from < a.to)

/** A text with both sides' changes, line by line. */
export function mergeText(seen: string, mine: string, theirs: string, winner: Draft['winner']) {
  if (theirs === seen || theirs === mine) return { text: mine, hasClash: false }
  // So that lines added at the end do not change the one that was last.
  const split = (text: string) => linesOf(text.replace(/(?<=[^\n])$/, '\n'))
  const old = split(seen)
  const sides = [mine, theirs].map((text) => changesBetween(old, split(text)))
  const [first = [], second = []] = winner === 'file' ? sides.reverse() : sides
  const lost = second.filter((change) => first.some((other) => overlap(change, other)))
  const text = [...first, ...second.filter((change) => !lost.includes(change))]
    .sort((a, b) => b.from - a.from)
    .reduce((done, { from, to, lines }) => done.toSpliced(from, to - from, ...lines), old)
    .join('')
  const isShared = (change: Change) => first.some((other) => isEqual({ ...other }, { ...change }))
  return {
    text: (theirs || mine).endsWith('\n') ? text : text.replace(/\n$/, ''),
    hasClash: !lost.every(isShared),
  }
}
