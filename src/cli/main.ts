import { enableCompileCache } from 'node:module'
import { runCommand } from './dispatch.ts'

// `lobbykit … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

// Stripping types and parsing are much of a short command. Node keeps both, by each file's content.
enableCompileCache()

process.exitCode = await runCommand(process.argv.slice(2))
