// What a brand still needs to go live, from the checks that `validate` and `conform` make.
import { resolve } from 'node:path'
import { Hono } from 'hono'
import type { Checklist, RuleStatus } from '#contract/checklist.ts'
import { startsWith } from '#contract/json-edit.ts'
import type { Problem, Draft as Work } from '#contract/studio.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isOpenToSearch } from '#generator/config/environments.ts'
import { shortPath, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { cite, type Market, type SourcedRule } from '#generator/markets/profile.ts'
import { problemOf } from './check.ts'
import type { Env, Studio } from './context.ts'
import { effectsOf } from './fixed.ts'
import { Refused } from './refusal.ts'
import { bodyOf } from './request.ts'
import { withDraft } from './with-draft.ts'

const addressPath = ['gateway', 'url']

/** It makes a demo count as live. The checks call nobody. */
const STAND_IN = 'https://platform.invalid/wps'

function validate(studio: Studio, id: string, work: Work) {
  return withDraft(studio, id, work, async ({ options }) => {
    const [{ draft, faults = [] } = {}] = (await checkBrands(options)).checked
    const problems = tidyFaults(faults).map((fault) => problemOf(studio, fault, work.env))
    if (draft) return { draft, problems }
    throw new Refused(409, `The brand cannot be read. ${problems[0]?.message ?? ''}`)
  })
}

async function validateAsLive(studio: Studio, id: string, work: Work) {
  const actual = await validate(studio, id, work)
  if (!isDemo(actual.draft.config)) return { actual: actual.draft, ...actual }
  const { environment, has } = actual.draft
  const path = environment ? ['environments', environment.name, ...addressPath] : addressPath
  const edits = [...work.edits, { op: 'set', path, value: STAND_IN } as const]
  const live = await validate(studio, id, { ...work, edits, winner: 'studio' })
  const message = 'gateway.url is missing, and a live brand needs it. Ask your platform’s provider.'
  // The stand-in hides the fault of an address that was refused.
  const own: Problem[] = has(addressPath)
    ? actual.problems.filter(({ path = [] }) => startsWith(path, addressPath))
    : [{ severity: 'error', message, path: addressPath, place: '' }]
  return { actual: actual.draft, draft: live.draft, problems: [...own, ...live.problems] }
}

const cites = ({ message }: Problem, market: Market, rule: SourcedRule) =>
  message.endsWith(cite(market, rule))

function statusOf(rule: SourcedRule, market: Market, draft: Draft, all: Problem[]): RuleStatus {
  const { summary, source, grade } = rule
  const effects = effectsOf(rule, draft)
  const problems = all
    .filter((problem) => cites(problem, market, rule))
    .map((it) => ({ ...it, message: it.message.replace(cite(market, rule), '').trim() }))
  // A check passes over a value that is missing or wrong, which is not the same as passing it.
  const isBlocked = all.some(
    (problem) =>
      problem.severity === 'error' &&
      !market.rules.some((other) => cites(problem, market, other)) &&
      effects.some(({ fields }) => fields.some(([path]) => startsWith(problem.path ?? [], path))),
  )
  const unchecked = isBlocked
    ? 'Not checked, until what it rests on is mended under Settings.'
    : rule.domains && !isOpenToSearch(draft)
      ? 'Not checked, since search engines may not list this site.'
      : undefined
  const toConfirm = effects.flatMap(({ operator }) => operator ?? [])
  return {
    summary,
    source,
    grade,
    problems,
    unchecked,
    met: unchecked || problems.length > 0 ? [] : effects.map(({ site }) => site),
    toConfirm: effects.length > 0 ? toConfirm : ['All of it, since the site has no part in it.'],
  }
}

function commandFor({ brands }: Studio, id: string, env?: string): string {
  const folder = brands === resolve('brands') ? '' : `--brands "${shortPath(brands)}"`
  const flags = [`--brand ${id}`, folder, env && `--env ${env}`, '--username NAME --write']
  return `npx lobbykit conform ${flags.filter(Boolean).join(' ')}`
}

async function checklist(studio: Studio, id: string, work: Work): Promise<Checklist> {
  const { actual, draft, problems } = await validateAsLive(studio, id, work)
  const { market } = draft
  const saved = await validate(studio, id, { ...work, edits: [], files: {} }).catch(() => {})
  const savedAddress = saved?.draft.config.gateway?.url
  const environments = Object.entries(actual.config.environments ?? {})
  return {
    isDemo: isDemo(actual.config),
    liveIn: environments.flatMap(([name, values]) => (isDemo(values) ? [] : name)),
    problems: problems.filter((it) => !market?.rules.some((rule) => cites(it, market, rule))),
    market: market && {
      name: market.name,
      rules: market.rules.map((rule) => statusOf(rule, market, draft, problems)),
    },
    ...(savedAddress === actual.config.gateway?.url && { savedAddress }),
    command: commandFor(studio, id, actual.environment?.name),
  }
}

export const checklistRoutes = (studio: Studio) =>
  new Hono<Env>()
    .post('/brands/:id/checklist', async ({ req, json }) =>
      json(await checklist(studio, req.param('id'), await bodyOf(req.raw))),
    )
    .post('/brands/:id/conform', async ({ req, json }) => {
      // Only now, since it reads the gateway's whole description.
      const { checkSavedPlatform } = await import('./conform.ts')
      return json(await checkSavedPlatform(studio, req.param('id'), await bodyOf(req.raw)))
    })
