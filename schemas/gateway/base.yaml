# What every area shares. The other files here each hold one area's `paths` and `schemas`.
openapi: 3.1.0
info:
  title: lobbykit gateway
  version: "1"
  description: >-
    The calls that a lobbykit site makes to an operator's platform. Every answer is a JSON envelope
    whose `value` holds the result. `x-origin` is `specification` where the platform specification
    names the call's path, and `lobbykit` where this document defines it. `x-specified` marks the calls
    that the specification names, with or without a path. `x-screens` lists the screens
    that make a call, and `x-errors` its own error codes. A brand names the calls that its platform
    does not have in `gateway.lacks`, by operation id or by tag. A brand can rename any path or header.
    A brand that names `gateway.headers.module` or `gateway.headers.gateway` also sends each call's
    module id, such as `COMM3`, or the mobile gateway code, `3`, in that header.
    A brand with `gateway.encryption: jwe` sends each JSON body that holds a password or a login as
    `application/jose`: a compact JWE (RSA-OAEP-256, A256GCM) of the same JSON, to the key from
    `encryptionKey`.
servers:
  - url: /
components:
  securitySchemes:
    token:
      type: apiKey
      in: header
      name: Authorization
      description: The token from login. It works for one merchant only.
    queryToken:
      type: apiKey
      in: query
      name: token
      description: The same token, from brands that set `gateway.tokenInQuery`.
  parameters:
    Merchant:
      name: Merchant
      in: header
      required: true
      description: The session's merchant code, or the brand's for a visitor.
      schema: { type: string, minLength: 1, maxLength: 64 }
    Language:
      name: Language
      in: header
      description: The language's wire code, such as `EN` or `TY`.
      schema: { type: string }
  responses:
    Failure:
      description: >-
        The call failed. The statuses in `x-errors` are the usual ones, but an `errorCode` makes a
        refusal at any status, 200 and 500 included. After a 5xx, a call with an `Idempotency-Key`
        counts as not done only if it lists the code. A 401 ends the session unless the call lists
        the code.
      headers:
        Retry-After:
          description: Seconds to wait, with status 429.
          schema: { type: integer }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Failure" }
      x-errors:
        request.invalid: 400. The request does not fit this document.
        request.too.large: 413. The body is over the call's `x-max-body`, by default 65,536 bytes.
        request.too.many: 429. Try again later.
        session.expired: 401. The token is missing, expired, closed or another merchant's.
        session.trial: 403. A trial player may not do this.
        session.forbidden: 403. The account's role may not do this.
        system.region: 451. The site is not offered where the caller is.
        system.error: 500. The gateway failed.
        system.maintenance: 503. The platform is closed for maintenance.
  schemas:
    Failure:
      type: object
      required: [success, errorCode]
      properties:
        success: { const: false }
        errorCode: { type: string }
        message: { type: string, description: For developers. The site shows its own wording. }
        value:
          description: >-
            Details that the error code defines. Any refusal that will end, such as a lock after
            wrong passwords, may give that `Time` in `until`, which the site tells the player.
    Id:
      type: [string, integer]
    Amount:
      description: Major units of the brand's currency. A decimal string is exact, so prefer it.
      type: [string, number]
      pattern: ^-?\d+(\.\d+)?$
    Time:
      description: Epoch milliseconds, or `2020-02-01 00:00:00` in the brand's time zone.
      type: [integer, string]
      pattern: ^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$
    Address:
      description: An `http(s)` or relative address. The site ignores any other.
      type: string
