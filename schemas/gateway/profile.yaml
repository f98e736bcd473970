paths:
  /wps/member/rankProgress:
    get:
      operationId: rankProgress
      summary: The player's VIP tier, and the way to the next.
      x-origin: lobbykit
      x-screens: [all]
      x-token: required
      x-value:
        type: object
        required: [currentRank]
        properties:
          currentRank:
            type: object
            required: [level, labelName]
            properties:
              level: { type: integer, minimum: 0 }
              labelName: { type: string }
              iconUrl: { $ref: "#/components/schemas/Address" }
          playerRankProgress:
            description: The next tier. Without its `labelId`, the player is at the top.
            type: object
            properties:
              labelId: { $ref: "#/components/schemas/Id" }
              labelName: { type: string }
          currentProgress:
            type: object
            required: [completedConditions, totalExpectedConditions]
            properties:
              completedConditions: { type: integer, minimum: 0 }
              totalExpectedConditions: { type: integer, minimum: 0 }
