paths:
  /wps/safer/status:
    get:
      operationId: saferStatus
      summary: The player's limits, any break in force, and the reality check's interval.
      description: >-
        The gateway enforces all of it. Launch, rounds and deposits are refused with `safer.excluded`,
        `safer.timeout`, `safer.limit.deposit`, `safer.limit.loss` or `safer.limit.time`. A refusal's
        `value.until`, if it has one, is when the same request would be allowed.
      x-origin: lobbykit
      x-token: required
      x-value: { $ref: "#/components/schemas/SaferStatus" }

  /wps/safer/limit:
    put:
      operationId: setLimit
      summary: Lowers a limit at once, or raises or removes it after 24 hours.
      x-origin: lobbykit
      x-token: required
      x-body:
        type: object
        required: [kind, period]
        properties:
          kind: { $ref: "#/components/schemas/LimitKind" }
          period: { $ref: "#/components/schemas/LimitPeriod" }
          value:
            description: Major units of money, or minutes. Absent to remove the limit.
            type: string
            pattern: ^\d{1,13}(\.\d{1,4})?$
      x-value: { $ref: "#/components/schemas/SaferStatus" }

  /wps/safer/break:
    put:
      operationId: takeBreak
      summary: Starts a time-out or a self-exclusion. It cannot be shortened or undone.
      x-origin: lobbykit
      x-token: required
      x-errors:
        safer.too.short: 400. The market's shortest self-exclusion is longer.
      x-body:
        type: object
        required: [kind, length]
        properties:
          kind: { enum: [timeout, exclusion] }
          length:
            description: Days of a time-out, or months of a self-exclusion.
            type: integer
            minimum: 1
            maximum: 120
      x-value: { $ref: "#/components/schemas/SaferStatus" }

  /wps/safer/realityCheck:
    put:
      operationId: setRealityCheck
      summary: Sets how often play is interrupted by a reminder.
      x-origin: lobbykit
      x-token: required
      x-body:
        type: object
        required: [minutes]
        properties:
          minutes: { type: integer, minimum: 1, maximum: 240 }
      x-value: { $ref: "#/components/schemas/SaferStatus" }

  /wps/safer/session:
    post:
      operationId: playSession
      summary: Begins or continues the play session, which spans games until 30 minutes pass without one.
      description: >-
        The site calls it at least every 30 seconds while a game is in view, and as the game closes.
        Launches and rounds must continue it too, since the site cannot call while a game has the tab.
      x-origin: lobbykit
      x-token: required
      x-value:
        type: object
        required: [id, elapsed, net]
        properties:
          id: { $ref: "#/components/schemas/Id" }
          elapsed:
            {
              type: integer,
              description: "Milliseconds of play since it began, counted as a time limit counts them.",
            }
          net: { $ref: "#/components/schemas/Amount" }

schemas:
  LimitKind:
    description: Paid in; staked less won; or minutes of play.
    enum: [deposit, loss, time]
  LimitPeriod:
    description: The last 24 hours, 7 days or 30 days.
    enum: [day, week, month]
  SaferStatus:
    type: object
    required: [limits, realityCheck]
    properties:
      realityCheck: { type: integer, description: Minutes. }
      break:
        description: Present while one is in force.
        type: object
        required: [kind, until]
        properties:
          kind: { enum: [timeout, exclusion] }
          until: { $ref: "#/components/schemas/Time" }
      limits:
        type: array
        items:
          type: object
          required: [kind, period, value, used]
          properties:
            kind: { $ref: "#/components/schemas/LimitKind" }
            period: { $ref: "#/components/schemas/LimitPeriod" }
            value: { $ref: "#/components/schemas/Amount" }
            used: { $ref: "#/components/schemas/Amount" }
            until:
              description: When a limit that is used up next has room.
              $ref: "#/components/schemas/Time"
            changesAt: { $ref: "#/components/schemas/Time" }
            nextValue:
              description: What it becomes at `changesAt`. Absent if it is then removed.
              $ref: "#/components/schemas/Amount"
