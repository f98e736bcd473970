import { Hono } from 'hono'
import { InputError } from '#contract/input-error.ts'
import { artRoot } from './art/addresses.ts'
import { consentRoutes } from './auth/consent.ts'
import { settingsRoutes } from './auth/settings-page.ts'
import { cashierPages } from './cashier/pages.ts'
import type { Catalogue } from './catalogue/catalogue.ts'
import { scaledCatalogue } from './catalogue/scaled.ts'
import { seedCatalogue } from './catalogue/seed.ts'
import { consoleRoutes } from './console/routes.ts'
import { gameRoutes } from './game/routes.ts'
import { handlers } from './handlers.ts'
import { controlRoutes, sameOriginWrites } from './http/control-routes.ts'
import { gatewayRoutes } from './http/gateway-routes.ts'
import { limitBody } from './http/limit.ts'
import { type Merchant, plainMerchant } from './merchant.ts'
import { migrations } from './migrations.ts'
import { roomPages } from './profile/chat/room.ts'
import { outsidePages } from './profile/outside.ts'
import { Refusal } from './refusal.ts'
import { scaleFault } from './scale.ts'
import { type Database, migrate, openDatabase } from './state/database.ts'
import type { Profile, State } from './state/state.ts'

export interface SandboxOptions {
  /** The folder that holds the database. In memory when absent. */
  data?: string
  catalogue?: Catalogue
  merchants?: Record<string, Merchant>
  now?: () => number
  /** `specification` has only the calls that the specification names, in its shapes. */
  profile?: Profile
  /** Holds this many times a big operator's games and content, in place of the demo's. */
  scale?: number
}

export interface Sandbox {
  /** Answers `/wps/*` and `/sandbox/*`. With the Node server's `bindings`, it can drop a connection. */
  fetch(request: Request, bindings?: object): Promise<Response>
  state: State
  close(): void
}

function openData(data?: string): Database {
  let db: Database | undefined
  try {
    db = openDatabase(data)
    migrate(db, migrations)
    return db
  } catch (error) {
    db?.close()
    if (!data || !(error instanceof Error)) throw error
    throw new InputError(
      `The sandbox data in ${data} cannot be opened: ${error.message}. It is unchanged. Choose another folder with --data.`,
      { cause: error },
    )
  }
}

function answerError(error: Error): Response {
  if (error instanceof Refusal) return error.toResponse()
  console.error(error)
  return new Refusal('system.error', 'The sandbox failed.', { status: 500 }).toResponse()
}

/** The drawings are most of the sandbox's code, and only a browser asks for them. */
async function drawArt(request: Request): Promise<Response> {
  const { artRoutes } = await import('./art/routes.ts')
  return artRoutes.fetch(request)
}

export function createSandbox(options: SandboxOptions = {}): Sandbox {
  const { data, scale, merchants = {}, now = Date.now } = options
  const fault = scale !== undefined && scaleFault(scale)
  if (fault) throw new InputError(fault)
  const catalogue = options.catalogue ?? (scale ? scaledCatalogue(scale) : seedCatalogue())
  const closing = new AbortController()
  const state: State = {
    db: openData(data),
    now,
    catalogue,
    profile: options.profile ?? 'full',
    merchants,
    merchant(code) {
      const merchant = (Object.hasOwn(merchants, code) && merchants[code]) || plainMerchant(code)
      return scale ? { ...merchant, scale } : merchant
    },
    faults: new Map(),
  }

  const app = new Hono()
    .use('/sandbox/*', sameOriginWrites, limitBody())
    .route('/', gatewayRoutes(state, handlers, closing.signal))
    .route('/', controlRoutes(state))
    .get(`${artRoot}/*`, ({ req }) => drawArt(req.raw))
    .route('/', gameRoutes(state))
    .route('/', consoleRoutes(state))
    .route('/', consentRoutes(state))
    .route('/', settingsRoutes(state))
    .route('/', cashierPages(state))
    .route('/', outsidePages(state))
    .route('/', roomPages(state))
    .onError(answerError)
    .notFound(({ req }) => {
      const message = `The sandbox has no ${req.method} ${req.path}.`
      return new Refusal('request.unknown', message, { status: 404 }).toResponse()
    })

  return {
    fetch: async (request, bindings) => app.fetch(request, bindings),
    state,
    close() {
      closing.abort()
      state.db.close()
    },
  }
}
