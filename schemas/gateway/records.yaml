paths:
  /wps/records/transactions:
    get:
      operationId: transactionRecords
      summary: Changes to the main wallet other than play, newest first.
      x-origin: lobbykit
      x-token: required
      x-query:
        required: [from, to, timeZone, pageNo, pageSize]
        properties:
          from: { $ref: "#/components/schemas/RecordDay" }
          to: { $ref: "#/components/schemas/RecordDay" }
          timeZone: { type: string, description: "The brand's, by its IANA name." }
          pageNo: { type: integer, minimum: 1, maximum: 100000 }
          pageSize: { type: integer, minimum: 1, maximum: 200 }
          type: { $ref: "#/components/schemas/TransactionType" }
      x-value:
        type: object
        required: [items, totals, pageNum, totalPages, totalCount]
        properties:
          pageNum: { type: integer }
          totalPages: { type: integer }
          totalCount: { type: integer }
          totals: { $ref: "#/components/schemas/RecordTotals" }
          items: { type: array, items: { $ref: "#/components/schemas/TransactionRecord" } }

  /wps/records/bets:
    get:
      operationId: betRecords
      summary: Settled bets, newest first.
      x-origin: lobbykit
      x-token: required
      x-query:
        required: [from, to, timeZone, pageNo, pageSize]
        properties:
          from: { $ref: "#/components/schemas/RecordDay" }
          to: { $ref: "#/components/schemas/RecordDay" }
          timeZone: { type: string, description: "The brand's, by its IANA name." }
          pageNo: { type: integer, minimum: 1, maximum: 100000 }
          pageSize: { type: integer, minimum: 1, maximum: 200 }
          gameType: { $ref: "#/components/schemas/GameType" }
      x-value:
        type: object
        required: [items, totals, pageNum, totalPages, totalCount]
        properties:
          pageNum: { type: integer }
          totalPages: { type: integer }
          totalCount: { type: integer }
          totals: { $ref: "#/components/schemas/RecordTotals" }
          items: { type: array, items: { $ref: "#/components/schemas/BetRecord" } }

  /wps/records/profit:
    get:
      operationId: profitRecords
      summary: Stakes and returns for each day with play, newest first.
      x-origin: lobbykit
      x-token: required
      x-query:
        required: [from, to, timeZone, pageNo, pageSize]
        properties:
          from: { $ref: "#/components/schemas/RecordDay" }
          to: { $ref: "#/components/schemas/RecordDay" }
          timeZone: { type: string, description: "The brand's, by its IANA name." }
          pageNo: { type: integer, minimum: 1, maximum: 100000 }
          pageSize: { type: integer, minimum: 1, maximum: 200 }
      x-value:
        type: object
        required: [items, totals, pageNum, totalPages, totalCount]
        properties:
          pageNum: { type: integer }
          totalPages: { type: integer }
          totalCount: { type: integer }
          totals: { $ref: "#/components/schemas/RecordTotals" }
          items: { type: array, items: { $ref: "#/components/schemas/ProfitRecord" } }

schemas:
  RecordDay:
    description: A day in `timeZone`. Both ends of a period count. Keep at least three months.
    type: string
    pattern: ^\d{4}-\d\d-\d\d$
  RecordTotals:
    description: Over the whole period, not the page. For play, `out` is staked and `in` is returned.
    type: object
    required: [in, out]
    properties:
      in: { $ref: "#/components/schemas/Amount" }
      out: { $ref: "#/components/schemas/Amount" }
      undone:
        description: >-
          For transactions, how much of `out` is rejected or cancelled withdrawals, and how much of
          `in` is their return. The site takes both off.
        type: object
        required: [in, out]
        properties:
          in: { $ref: "#/components/schemas/Amount" }
          out: { $ref: "#/components/schemas/Amount" }
      transfers:
        description: >-
          For transactions, how much of `in` and `out` only moved between the player's own wallets.
          The site shows it apart.
        type: object
        required: [in, out]
        properties:
          in: { $ref: "#/components/schemas/Amount" }
          out: { $ref: "#/components/schemas/Amount" }
  TransactionType:
    enum: [deposit, withdrawal, transfer, reward, other]
  TransactionRecord:
    type: object
    required: [id, type, amount, at]
    properties:
      id: { $ref: "#/components/schemas/Id" }
      type: { $ref: "#/components/schemas/TransactionType" }
      amount: { $ref: "#/components/schemas/Amount", description: Negative when money left. }
      balance: { $ref: "#/components/schemas/Amount", description: Just afterwards. }
      at: { $ref: "#/components/schemas/Time" }
      title: { type: string, description: "Which reward or adjustment, in the player's language." }
      providerName: { type: string, description: "For a transfer, whose wallet is its other end." }
      status:
        description: How a withdrawal stands now. The row that returns its money has the same one.
        $ref: "#/components/schemas/PaymentStatus"
  BetRecord:
    type: object
    required: [id, stake, payout, at]
    properties:
      id: { $ref: "#/components/schemas/Id" }
      gameName: { type: string }
      stake: { $ref: "#/components/schemas/Amount" }
      payout: { $ref: "#/components/schemas/Amount" }
      at: { $ref: "#/components/schemas/Time" }
  ProfitRecord:
    type: object
    required: [day, stake, payout]
    properties:
      day: { $ref: "#/components/schemas/RecordDay" }
      stake: { $ref: "#/components/schemas/Amount" }
      payout: { $ref: "#/components/schemas/Amount" }
