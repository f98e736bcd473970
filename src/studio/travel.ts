// Undo, redo and discard, which say what they did, since it may be out of view.
import { changedBetween } from './changes.ts'
import { $draft, $env, $view, dropWork, travel } from './draft.ts'
import { fieldAt, keysOf } from './form/field.ts'
import { tell } from './notice.ts'

const NAMED = 3
const hasEnv = () => keysOf(fieldAt($view.get(), ['environments'])).includes($env.get() ?? '')

function step(done: string, take: () => void): void {
  const [before, hadEnv] = [$draft.get(), hasEnv()]
  take()
  if (hadEnv && !hasEnv()) $env.set(undefined)
  const after = $draft.get()
  const names = before && after ? changedBetween(before, after, $view.get()) : []
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : ''
  if (names.length > 0) tell(`${done}: ${names.slice(0, NAMED).join(', ')}${more}`)
}

export const undo = () => step('Undone', () => travel(-1))
export const redo = () => step('Redone', () => travel(1))
export const discard = () => step('Discarded', dropWork)
