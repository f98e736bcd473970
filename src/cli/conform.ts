import { adapterAddress } from '#generator/adapter/bundle.ts'
import { resolveGateway } from '#generator/config/resolve/gateway.ts'
import { readBrands } from './brands.ts'
import { brandFlags, defineCommand, UsageError } from './command.ts'
import { isFault } from './conform/judge.ts'
import { report } from './conform/report.ts'
import { accountFlag, parseAddress, parseTimeout, readAccount } from './platform-flags.ts'

export const command = defineCommand({
  args: '<url>',
  flags: {
    brand: {
      value: 'ID',
      help: 'Use this brand’s merchant code, paths, headers, encryption and adapter',
    },
    merchant: { value: 'CODE', help: 'The merchant code, in place of the brand’s' },
    ...accountFlag,
    write: { help: 'Also send calls that change something. Needs --username' },
    timeout: { value: 'S', default: '15', help: 'Seconds that a call may take' },
    json: { help: 'Print the findings as JSON' },
    ...brandFlags,
  },
  async run({ args: [url = ''], flags }) {
    const base = parseAddress(url, 'https://api.example.com/wps')
    const timeout = parseTimeout(flags.timeout)
    const account = readAccount(flags.username)
    if (flags.write && !account) throw new UsageError('--write needs a test account: --username.')
    const [brand] = flags.brand
      ? await readBrands({ dir: flags.brands, ids: [flags.brand], env: flags.env })
      : []
    const site = brand?.public
    const merchantCode = flags.merchant ?? site?.merchantCode
    if (!merchantCode)
      throw new UsageError('Say whose gateway it is: --brand ID or --merchant CODE.')

    // Only now, since it reads the whole document.
    const { runCalls } = await import('./conform/run.ts')
    const timeouts = { read: timeout, write: timeout }
    const adapter = brand?.adapter && (await adapterAddress(brand.adapter.file))
    const findings = await runCalls({
      settings: { ...(site?.gateway ?? resolveGateway({})), base, timeouts, adapter },
      merchantCode,
      language: site?.defaultLanguage ?? 'en',
      currency: site?.currency ?? 'USD',
      timeZone: site?.timeZone ?? 'UTC',
      siteUrl: brand?.siteUrl ?? 'https://casino.example',
      account,
      mayWrite: flags.write,
    })
    console.log(flags.json ? JSON.stringify(findings, null, 2) : report(findings))
    if (!base.endsWith('/wps') && !findings.some(({ verdict }) => verdict === 'fine')) {
      console.error(`The address stands for /wps. Did you mean ${base}/wps?`)
    }
    return findings.some(isFault) ? 1 : 0
  },
})
