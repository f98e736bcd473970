// src/cli/main.ts turns this on too. Loaded with --import it covers that file as well, so a command
// that has run before need not load Node's type stripper at all.
import { enableCompileCache } from 'node:module'

enableCompileCache()
