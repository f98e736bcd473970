import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, rmSync, utimesSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { publish } from '#generator/build/publish.ts'
import { openWorkspace } from '#generator/build/workspace.ts'
import { writeFiles } from '#tests/write-files.ts'
import { folderWith, readTree } from './folders.ts'

/** The name of a workspace of this machine, as that process would have it. */
function nameFor(pid) {
  const workspace = openWorkspace(folderWith())
  workspace.close()
  return basename(workspace.folder).replace(`-${process.pid}-`, `-${pid}-`)
}

test('publishing replaces a brand whole and leaves the others alone', () => {
  const out = folderWith({ 'a/old': '1', 'b/old': '2', 'notes.txt': '3' })
  const workspace = openWorkspace(out)
  writeFiles(workspace.staged, { 'a/new': '4', 'c/new': '5' })
  publish(['a', 'c'], out, workspace)
  workspace.close()
  expect(readTree(out)).toEqual({ 'a/new': '4', 'b/old': '2', 'c/new': '5', 'notes.txt': '3' })
})

test('when one brand cannot be swapped in, none is', () => {
  const before = { 'a/old': '1', 'c/old': '2' }
  const out = folderWith(before)
  const workspace = openWorkspace(out)
  writeFiles(workspace.staged, { 'a/new': '3', 'b/new': '4' })
  expect(() => publish(['a', 'b', 'c'], out, workspace)).toThrow('ENOENT')
  workspace.close()
  expect(readTree(out)).toEqual(before)
})

test('a killed run is cleared away, and the brand it was swapping comes back', () => {
  const killed = nameFor(spawnSync(process.execPath, ['-v']).pid)
  const out = folderWith({
    'a/new': '1',
    [`${killed}/retired/a/old`]: '2',
    [`${killed}/retired/b/old`]: '3',
    [`${killed}/staged/b/new`]: '4',
  })
  openWorkspace(out).close()
  expect(readTree(out)).toEqual({ 'a/new': '1', 'b/old': '3' })
})

test('the workspaces of running builds are left alone', () => {
  const running = nameFor(process.ppid)
  const out = folderWith({ [`${running}/staged/a/new`]: '1' })
  const first = openWorkspace(out)
  openWorkspace(out).close()
  expect(existsSync(first.staged)).toBe(true)
  first.close()
  expect(readdirSync(out)).toEqual([running])
})

test('another machine’s workspace is left for a day, whatever its process id means here', () => {
  const [fresh, old] = ['abc123', 'def456'].map(
    (end) => `.lobbykit-build-far-${process.pid}-${end}`,
  )
  const out = folderWith({ [`${fresh}/staged/a/new`]: '1', [`${old}/staged/a/new`]: '2' })
  utimesSync(join(out, old), 1, 1)
  openWorkspace(out).close()
  expect(readdirSync(out)).toEqual([fresh])
})

test('a workspace that was removed under its build is not published', () => {
  const out = folderWith({ 'a/old': '1' })
  const workspace = openWorkspace(out)
  rmSync(workspace.folder, { recursive: true })
  writeFiles(workspace.staged, { 'a/second-half': '2' })
  expect(() => publish(['a'], out, workspace)).toThrow('were removed while it ran')
  workspace.close()
  expect(readTree(out)).toEqual({ 'a/old': '1' })
})

test('a build that publishes nothing leaves no folder behind', () => {
  const parent = folderWith()
  openWorkspace(join(parent, 'new/dist')).close()
  expect(readdirSync(parent)).toEqual([])
})
