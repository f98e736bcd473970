import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const read = (file) => readFileSync(file, 'utf8')
const directional = /Left|Right|Undo|Redo|Log(In|Out)|Reply|Forward|External|Megaphone/
const bothWays = /LeftRight|RightLeft/

test('every icon that points along the text is mirrored for right-to-left', () => {
  const classes = globSync('src/**/*.{ts,tsx,astro}')
    .flatMap(
      (file) => /import \{([^}]+)\} from 'lucide-react'/.exec(read(file))?.[1].match(/\w+/g) ?? [],
    )
    .filter((icon) => directional.test(icon) && !bothWays.test(icon))
    .map((icon) => `.lucide${icon.replace(/[A-Z\d]/g, '-$&').toLowerCase()}`)
  expect(classes).toContain('.lucide-chevron-left')
  const mirrored = read('src/styles/base.css').match(/\.lucide[\w-]+/g)
  expect(classes.filter((name) => !mirrored.includes(name))).toEqual([])
})
