import FileText from 'virtual:icon/file-text'
import Gamepad from 'virtual:icon/gamepad-2'
import House from 'virtual:icon/house'
import IdCard from 'virtual:icon/id-card'
import Images from 'virtual:icon/images'
import Languages from 'virtual:icon/languages'
import LifeBuoy from 'virtual:icon/life-buoy'
import ListChecks from 'virtual:icon/list-checks'
import Megaphone from 'virtual:icon/megaphone'
import Menu from 'virtual:icon/menu'
import Palette from 'virtual:icon/palette'
import Plug from 'virtual:icon/plug'
import Scale from 'virtual:icon/scale'
import Settings from 'virtual:icon/settings'
import Users from 'virtual:icon/users'
import { useStore } from '@nanostores/react'
import { useState } from 'react'
import { $view } from './draft.ts'
import { childOf, type Field, fieldAt } from './form/field.ts'
import { ProblemCount } from './form/problems.tsx'
import { $problems, trailOf } from './problems.ts'
import { $route, hrefOf, showField, taskOf, tasks } from './route.ts'
import { helpOf } from './schema.ts'

const icons: Record<string, typeof House> = {
  basics: IdCard,
  look: Palette,
  home: House,
  banners: Images,
  pages: FileText,
  navigation: Menu,
  wording: Languages,
  games: Gamepad,
  players: Users,
  support: LifeBuoy,
  licence: Scale,
  marketing: Megaphone,
  platform: Plug,
  launch: ListChecks,
}

const fieldsIn = (field: Field): Field[] =>
  Object.keys(field.schema.properties ?? {})
    .map((key) => childOf(field, key))
    .flatMap((child) => [child, ...fieldsIn(child)])

/** By label first, and then by help or by the key that a doc names. */
function Found({ query, onShow }: { query: string; onShow(): void }) {
  const words = query.toLowerCase().split(/\s+/)
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word))
  const all = fieldsIn(fieldAt(useStore($view), []))
  const byLabel = all.filter(({ label }) => has(label))
  const byHelp = all.filter((it) => has(`${trailOf(it)} ${helpOf(it.schema)} ${it.path.join('.')}`))
  const found = [...new Set([...byLabel, ...byHelp])].slice(0, 30)
  if (found.length === 0) return <p className="help">No setting has those words.</p>
  return (
    <ul className="found">
      {found.map((field) => (
        <li key={String(field.path)}>
          <button
            type="button"
            onClick={() => {
              onShow()
              showField(field.path)
            }}
          >
            {field.label}
            <small>
              {field.parent?.parent ? trailOf(field.parent) : tasks[taskOf(field.path[0])]?.label}
            </small>
          </button>
        </li>
      ))}
    </ul>
  )
}

export function Tasks({ all }: { all: typeof tasks }) {
  const { brand, task: current } = useStore($route)
  const problems = useStore($problems)
  const [query, setQuery] = useState('')
  return (
    <nav className="tasks" aria-label="Tasks">
      <input
        type="search"
        aria-label="Find a setting"
        placeholder="Find a setting"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      {query.trim() ? (
        <Found query={query.trim()} onShow={() => setQuery('')} />
      ) : (
        <ul>
          {Object.entries(all).map(([task, { label }]) => {
            const Icon = icons[task] ?? Settings
            return (
              <li key={task}>
                <a
                  href={hrefOf({ brand, task })}
                  aria-current={task === current ? 'page' : undefined}
                >
                  <Icon size={17} />
                  <span>{label}</span>
                  <ProblemCount
                    problems={problems.filter(
                      ({ path }) => path?.length && taskOf(path[0]) === task,
                    )}
                  />
                </a>
              </li>
            )
          })}
        </ul>
      )}
    </nav>
  )
}
