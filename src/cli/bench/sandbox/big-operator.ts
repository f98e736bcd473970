import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget, Case, Figures, Suite } from '#cli/bench/case.ts'
import { createFleet } from '#cli/bench/fleet.ts'
import { startPreview } from '#cli/bench/player/preview.ts'
import { onPhone, paths, type Stage, storedLogin } from '#cli/bench/player/stage.ts'
import { readBrands } from '#cli/brands.ts'
import { openSnapshots } from '#cli/snapshots.ts'
import type { Brand } from '#contract/brand.ts'
import { packageRoot } from '#integration/paths.ts'
import { connect, merchant } from './connection.ts'
import { password } from './player.ts'
import { errandFigures, meanTime, timeErrands } from './scale.ts'
import { withServer } from './server.ts'

const screens = { home: paths.home, notices: '/m/notice/', list: paths.list }

async function timeSandbox(folder: string, scale: string): Promise<Figures> {
  const started = performance.now()
  return withServer(folder, ['--scale', scale], async (server) => {
    const listening = performance.now()
    const line = connect(server)
    // The first one gives the member its favourites.
    await line.logIn('member1', password)
    const loggedIn = performance.now()
    const query = { types: 'B,PR,PL,PU,H', platform: 'M', merchantCode: merchant } as const
    return {
      'start ms': listening - started,
      'login ms': loggedIn - listening,
      ...(await timeErrands(line, '10001')),
      'whole feed ms': await meanTime(2, () => line.call('announcements', { query })),
      'memory MB': await server.megabytes(),
    }
  })
}

async function timeSnapshot(brand: Brand, data: string, scale: string): Promise<number> {
  const { snapshotOf, close } = await openSnapshots({ data, scale, warn: console.error })
  return meanTime(2, () => snapshotOf(brand, 'en')).finally(close)
}

/** A member's first visit to a screen: the main thread's time, its memory and the bytes sent. */
function measureScreen(stage: Stage, name: string, path: string): Promise<Figures> {
  return onPhone(stage, async ({ devtools, open }) => {
    let bytes = 0
    devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
      bytes += encodedDataLength
    })
    await devtools.send('Network.enable')
    await devtools.send('Network.setBypassServiceWorker', { bypass: true })
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
    await open(path)
    await devtools.send('HeapProfiler.collectGarbage')
    const { metrics } = await devtools.send('Performance.getMetrics')
    const metric = (key: string) => metrics.find((it) => it.name === key)?.value ?? Number.NaN
    return {
      [`${name} ms`]: metric('TaskDuration') * 1000,
      [`${name} heap MB`]: metric('JSHeapUsedSize') / 1e6,
      [`${name} kB`]: bytes / 1000,
    }
  })
}

const projects = new Map<string, Awaited<ReturnType<typeof buildProject>>>()

/** The cases share one project, and so one compile. Each scale has a brand of its own in it. */
async function buildProject(scratch: string) {
  const project = mkdtempSync(join(scratch, 'big-'))
  const fleet = createFleet(project, 2, ['en'])
  await fleet.build('brand1')
  return { project, fleet, brands: await readBrands({ dir: join(project, 'brands') }) }
}

async function openProject(scratch: string, scale: string) {
  const { project, fleet, brands } = projects.get(scratch) ?? (await buildProject(scratch))
  projects.set(scratch, { project, fleet, brands })
  const brand = brands[scale === '1' ? 0 : 1]
  if (!brand) throw new Error('The benchmark wrote no brand.')
  const build = (...args: string[]) => fleet.build(brand.id, '--scale', scale, ...args)
  return { project, brand, root: fleet.rootOf(brand.id), build }
}

const casesAt = (name: string, scale: string, size: string): Record<string, Case> => ({
  [`${name}-sandbox`]: {
    summary: `The sandbox’s start, calls and memory for ${size}`,
    prepare: async (scratch) => () => timeSandbox(mkdtempSync(join(scratch, 'sandbox-')), scale),
  },
  [`${name}-build`]: {
    summary: `The snapshot and a build, already compiled, for ${size}`,
    async prepare(scratch) {
      const { project, brand, build } = await openProject(scratch, scale)
      return async () => ({
        'snapshot ms': await timeSnapshot(brand, project, scale),
        ...(await build('--out', mkdtempSync(join(project, 'out-')))),
      })
    },
  },
  [`${name}-screens`]: {
    summary: `A browser on home, the notices and a list for ${size}`,
    async prepare(scratch, { atEnd }) {
      const { build, ...built } = await openProject(scratch, scale)
      const { brand, project } = built
      await build()
      const args = [brand.id, '--scale', scale, '--data', mkdtempSync(join(project, 'data-'))]
      const { origin, close } = await startPreview(packageRoot, project, args)
      atEnd(close)
      return async () => {
        const stage = { ...built, origin, isOther: false, member: await storedLogin(brand, origin) }
        const figures: Figures = {}
        for (const [screen, path] of Object.entries(screens)) {
          Object.assign(figures, await measureScreen(stage, screen, path))
        }
        return figures
      }
    },
  },
})

const compared = {
  sandbox: ['start ms', 'login ms', ...errandFigures, 'whole feed ms', 'memory MB'],
  build: ['snapshot ms', 'seconds', 'peak MB'],
  screens: Object.keys(screens).flatMap((it) => [`${it} ms`, `${it} heap MB`, `${it} kB`]),
}

export const bigOperatorSuite: Suite = {
  cases: {
    ...casesAt('big', '1', 'a big operator'),
    ...casesAt('tenfold', '10', 'ten times a big operator'),
  },
  budgets: Object.entries(compared).flatMap(([part, figures]) =>
    figures.map(
      (figure): Budget => ({
        label: `tenfold-${part} ÷ big-${part}: ${figure}`,
        value: (of) => of(`tenfold-${part}`, figure) / of(`big-${part}`, figure),
        most: 10,
      }),
    ),
  ),
}
