import type { OperationId } from './gateway.ts'

/** A call as the contract describes it, with the brand's paths and header names applied. */
export interface AdapterRequest {
  readonly id: OperationId
  /** True when the body holds a password, or is a login or a registration. */
  readonly secret: boolean
  /** What `/wps` stands for where the call is made: in a browser, or in a build. */
  readonly base: string
  method: string
  /** Without the query. */
  url: string
  query: Record<string, string>
  /** By lower-case name. */
  headers: Record<string, string>
  /** Text and `URLSearchParams` are sent as they are, and anything else as JSON. */
  body: unknown
}

export interface AdapterResponse {
  status: number
  /** By lower-case name. */
  headers: Record<string, string>
  /** Parsed if it is JSON, and text if not. */
  body: unknown
}

/** A hook changes its first argument in place. It may be async; what it returns is ignored. */
type Hook<Given extends unknown[]> = (...given: Given) => unknown

/** By operation id. `*` is for every call, and runs nearest to the platform. */
type Hooks<Each> = Partial<Record<OperationId | '*', Each>>

/** The default export of the module that `gateway.adapter` names. */
export interface Adapter {
  request?: Hooks<Hook<[request: AdapterRequest]>>
  response?: Hooks<Hook<[response: AdapterResponse, request: AdapterRequest]>>
  /** The platform's own cipher. Runs last, on each request that is `secret`. */
  encrypt?: Hook<[request: AdapterRequest]>
  /** Fields to add to the body of a login, a registration or a request for a code. */
  botCheck?(action: string): Promise<Record<string, string> | undefined>
}

export type AdaptedCall = Pick<AdapterRequest, 'id' | 'secret' | 'base'>

/** What an adapter is bundled into, and `GatewaySettings.adapter` is the address of. */
export interface AdapterBundle {
  adapter: Adapter
  exchange(
    call: AdaptedCall,
    url: string,
    init: RequestInit,
    send?: typeof fetch,
  ): Promise<Response>
}
