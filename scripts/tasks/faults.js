// Every route under every fault, of which `npm test` runs a sample. Arguments go to Playwright.
import { shown } from '../project.js'

const env = { ...process.env, LOBBYKIT_ALL_FAULTS: '1' }
const run = await shown({ env })`playwright test bad-gateway bad-phone ${process.argv.slice(2)}`
process.exitCode = run.ok ? 0 : 1
