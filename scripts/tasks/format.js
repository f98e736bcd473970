import { shown } from '../project.js'

const { exitCode } = await shown`biome check --write ${process.argv.slice(2)}`
process.exitCode = exitCode ?? 1
