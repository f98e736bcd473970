// Run by `npm run fixtures`, under Vitest because the site's stores need its stand-in browser.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { folderOf } from '#tests/generator/config/folder.ts'
import { version } from '../../package.json' with { type: 'json' }
import { guestStorage, memberStorage } from './browser-data.ts'
import { publicNames } from './names.ts'
import { fill, openData } from './sandbox-data.ts'
import { fixtures, sample } from './versions.ts'

test(`the fixtures of ${version} are recorded`, async () => {
  // Made apart, so that a failure leaves the committed ones whole.
  const folder = folderOf({})
  const at = (path) => join(folder, path)
  const save = (path, value) => writeFileSync(at(path), `${JSON.stringify(value, null, 2)}\n`)

  cpSync(join(packageRoot, 'brands'), at('demo/brands'), { recursive: true })
  cpSync(sample, at('operator'), { recursive: true })
  writeFileSync(at('names.txt'), `${(await publicNames()).join('\n')}\n`)

  const sandbox = await openData(undefined, at('operator'))
  mkdirSync(at('sandbox'))
  save('sandbox/answers.json', await fill(sandbox))
  sandbox.state.db.run('VACUUM INTO ?', at('sandbox/sandbox.db'))
  sandbox.close()
  // Each table and index takes a page, so small pages make a far smaller file.
  const copy = new DatabaseSync(at('sandbox/sandbox.db'))
  copy.exec('PRAGMA page_size = 512; VACUUM')
  copy.close()

  save('local-storage.json', await memberStorage())
  save('guest-storage.json', await guestStorage(sample))

  rmSync(join(fixtures, version), { recursive: true, force: true })
  cpSync(folder, join(fixtures, version), { recursive: true })
})
