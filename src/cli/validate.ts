import type { Brand } from '#contract/brand.ts'
import { count } from '#contract/count.ts'
import { locales } from '#contract/locales.ts'
import { type Fault, formatFault, isError, shortPath, tidyFaults } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { brandFlags, dataFlag, defineCommand, gamesFlag } from './command.ts'

function printText(brands: Brand[], faults: Fault[], errors: number): void {
  for (const fault of faults) console.error(formatFault(fault))
  const warnings = faults.length > errors ? `, ${count(faults.length - errors, 'warning')}` : ''
  if (errors > 0) {
    console.error(`${count(errors, 'error')}${warnings}.`)
    return
  }
  const width = Math.max(...brands.map(({ id }) => id.length))
  for (const { id, public: site } of brands) {
    const languages = site.languages.map((language) => locales[language].wire).join(' ')
    console.log(`${id.padEnd(width)}  ${site.demo ? 'demo' : 'live'}  ${languages}`)
  }
  console.log(`${count(brands.length, 'brand')} valid${warnings}.`)
}

export const command = defineCommand({
  args: '[id…]',
  flags: {
    ...brandFlags,
    ...gamesFlag,
    ...dataFlag,
    json: { help: 'Print the faults and the resolved brands as JSON' },
  },
  async run({ args, flags }) {
    const { brands, faults } = await loadBrands({ dir: flags.brands, ids: args, env: flags.env })
    const curating = brands.filter(({ curated }) => curated)
    if (curating.length > 0) {
      // The sandbox is slow to load, and most runs need none.
      const { curatedFaults } = await import('./snapshots.ts')
      faults.push(...tidyFaults(await curatedFaults(curating, flags)))
    }
    const errors = faults.filter(isError).length
    if (flags.json) {
      const located = faults.map(({ path: _, ...fault }) => ({
        ...fault,
        file: shortPath(fault.file),
      }))
      console.log(JSON.stringify({ valid: errors === 0, faults: located, brands }, null, 2))
    } else printText(brands, faults, errors)
    return errors > 0 ? 1 : 0
  },
})
