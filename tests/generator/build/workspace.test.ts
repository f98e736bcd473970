import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { publish } from '#generator/build/publish.ts'
import { openWorkspace } from '#generator/build/workspace.ts'
import { folderWith, readTree, writeTree } from './folders.ts'

test('publishing replaces a brand whole and leaves the others alone', () => {
  const out = folderWith({ 'a/old': '1', 'b/old': '2', 'notes.txt': '3' })
  const workspace = openWorkspace(out)
  writeTree(workspace.staged, { 'a/new': '4', 'c/new': '5' })
  publish(['a', 'c'], out, workspace)
  workspace.close()
  expect(readTree(out)).toEqual({ 'a/new': '4', 'b/old': '2', 'c/new': '5', 'notes.txt': '3' })
})

test('when one brand cannot be swapped in, none is', () => {
  const before = { 'a/old': '1', 'c/old': '2' }
  const out = folderWith(before)
  const workspace = openWorkspace(out)
  writeTree(workspace.staged, { 'a/new': '3', 'b/new': '4' })
  expect(() => publish(['a', 'b', 'c'], out, workspace)).toThrow('ENOENT')
  workspace.close()
  expect(readTree(out)).toEqual(before)
})

test('a killed run is cleared away, and the brand it was swapping comes back', () => {
  const killed = `.lobbykit-build-${spawnSync(process.execPath, ['-v']).pid}-abc123`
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
  const running = `.lobbykit-build-${process.ppid}-abc123`
  const out = folderWith({ [`${running}/plan/index.json`]: '{}' })
  const first = openWorkspace(out)
  openWorkspace(out).close()
  expect(existsSync(first.plan)).toBe(true)
  first.close()
  expect(readdirSync(out)).toEqual([running])
})

test('a build that publishes nothing leaves no folder behind', () => {
  const parent = folderWith()
  openWorkspace(join(parent, 'new/dist')).close()
  expect(readdirSync(parent)).toEqual([])
})
