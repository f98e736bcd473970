paths:
  /wps/session/login:
    post:
      operationId: login
      summary: Opens a session.
      x-origin: specification
      x-screens: [login]
      x-errors:
        login.invalid: 400. The username or the password is wrong.
      x-body:
        type: object
        required: [type, username, password]
        properties:
          type: { enum: [username] }
          username: { type: string, maxLength: 255 }
          password: { type: string, maxLength: 1024 }
      x-value: { $ref: "#/components/schemas/Session" }

  /wps/session/login/freeplay:
    post:
      operationId: freePlay
      summary: Opens a session on a new trial account, under the trial merchant code.
      x-origin: specification
      x-screens: [login]
      x-errors:
        login.method.off: 403. The merchant offers no free play.
      x-body:
        type: object
        required: [moduleId]
        properties:
          moduleId: { type: string, maxLength: 32 }
      x-value: { $ref: "#/components/schemas/Session" }

  /wps/session/key:
    get:
      operationId: encryptionKey
      summary: The public key for encrypted bodies, as a JWK. It is read before each such call.
      x-origin: lobbykit
      x-screens: [login, register, forgot, changePassword]
      x-value:
        type: object
        required: [kty, n, e]
        properties:
          kty: { const: RSA }
          n: { type: string }
          e: { type: string }
          kid: { type: string, description: Repeated in the JWE header. }

  /wps/session/logout:
    delete:
      operationId: logout
      summary: Closes the session.
      x-origin: specification
      x-screens: [all]
      x-token: required

  /wps/member/info:
    get:
      operationId: memberInfo
      summary: Who the session belongs to.
      x-origin: specification
      x-screens: [all]
      x-token: required
      x-value:
        type: object
        required: [id, account, type]
        properties:
          id: { $ref: "#/components/schemas/Id" }
          account: { type: string }
          nickname: { type: string }
          type: { type: integer }

  /wps/wallets/gcs:
    get:
      operationId: wallet
      summary: The balance.
      x-origin: specification
      x-screens: [all]
      x-token: required
      x-value:
        type: object
        required: [sumBalance]
        properties:
          sumBalance: { $ref: "#/components/schemas/Amount" }

schemas:
  Session:
    type: object
    required: [token, userName]
    properties:
      token: { type: string }
      merchantCode: { type: string, description: The brand's when absent. }
      userName: { type: string }
      type:
        type: integer
        description: 0 member; 1 and 2 agent; 4, 40, 41 and 42 trial. Any other has trial rights.
      customerType: { type: integer, description: Takes the place of `type` for a trial player. }
      firstTimeLogin: { type: boolean }
