import { generators, shown } from '../project.js'

for (const script of generators) {
  if (!(await shown`node ${script}`).ok) process.exitCode = 1
}
