import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

function isAbandoned(file) {
  try {
    const pid = Number(readFileSync(file, 'utf8'))
    // An empty file is a lock being written, unless it has stayed so.
    if (!pid) return Date.now() - statSync(file).mtimeMs > 5000
    process.kill(pid, 0)
    return pid === process.pid
  } catch (error) {
    return error.code === 'ESRCH'
  }
}

function claim(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' })
    return true
  } catch (error) {
    if (error.code !== 'EEXIST') throw error
    return false
  }
}

/** Two waiters may both find a dead holder; only one may remove its lock, or both would enter. */
function clearAbandoned(file) {
  const guard = `${file}.clearing`
  if (claim(guard)) {
    if (isAbandoned(file)) rmSync(file, { force: true })
    rmSync(guard)
  } else if (isAbandoned(guard)) rmSync(guard, { force: true })
}

/** Runs `work` while no other launcher holds `file`. A killed holder's lock is taken over. */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true })
  for (let waits = 0; !claim(file); waits++) {
    if (isAbandoned(file)) clearAbandoned(file)
    else if (waits === 5) console.error(`Waiting for another lobbykit to finish set-up (${file}).`)
    await sleep(100)
  }
  try {
    return await work()
  } finally {
    rmSync(file, { force: true })
  }
}
