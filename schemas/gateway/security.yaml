paths:
  /wps/member/security:
    get:
      operationId: securityOverview
      summary: How the account is protected.
      x-origin: lobbykit
      x-token: required
      x-errors:
        session.trial: 403. It needs a real account.
      x-value:
        type: object
        required: [hasPassword, hasPaymentPassword, otherSessions]
        properties:
          hasPassword:
            {
              type: boolean,
              description: False for an account that logs in only by SMS or socially.,
            }
          passwordSetAt:
            description: When the present password was set. It settles a change whose answer was lost.
            $ref: "#/components/schemas/Time"
          hasPaymentPassword: { type: boolean }
          maskedMobile: { type: string }
          mobileVerified:
            type: boolean
            description: >-
              False for a number that was given at sign-up without a code. Such a number must not
              log in, reset a password, or keep its owner from using it. Without this field the
              site says nothing either way.
          mobileToVerify:
            description: The whole of a number that is not verified, so that it need not be typed again.
            type: object
            required: [mobileNum, countryDialingCode]
            properties:
              mobileNum: { type: string }
              countryDialingCode: { type: string }
          maskedEmail: { type: string }
          otherSessions: { type: integer }

  /wps/member/security/paymentPassword:
    put:
      operationId: setPaymentPassword
      summary: Sets or replaces the six digits that withdrawals ask for.
      x-origin: lobbykit
      x-token: required
      x-errors: &guarded
        session.trial: 403. It needs a real account.
        security.password.wrong: 400. The account's password is wrong.
        security.locked: 400. Too many wrong tries.
      x-body:
        type: object
        required: [password, paymentPassword]
        properties:
          password:
            &password { type: string, maxLength: 1024, description: Empty if the account has none. }
          paymentPassword: { type: string, pattern: "^\\d{6}$" }

  /wps/member/security/email:
    put:
      operationId: setEmail
      summary: Sets the address that password resets go to.
      x-origin: lobbykit
      x-token: required
      x-errors: *guarded
      x-body:
        type: object
        required: [password, email]
        properties:
          password: *password
          email: { type: string, maxLength: 254, pattern: "^[^\\s@]+@[^\\s@]+$" }

  /wps/member/security/mobile/code:
    post:
      operationId: sendMobileCode
      summary: Texts a code to the number that the player wants on the account.
      x-origin: lobbykit
      x-token: required
      x-errors:
        session.trial: 403. It needs a real account.
        mobile.invalid: 400. It is not a phone number.
        sms.too.soon: 429. The last code has not expired.
      x-body:
        type: object
        required: [mobileNum, countryDialingCode]
        properties:
          mobileNum: &number { type: string, maxLength: 20 }
          countryDialingCode: &dialing { type: string, maxLength: 5 }
      x-value:
        type: object
        required: [validFor]
        properties:
          validFor: { type: integer, description: Milliseconds until the code expires. }

  /wps/member/security/mobile:
    put:
      operationId: setMobile
      summary: Puts a verified number on the account.
      x-origin: lobbykit
      x-token: required
      x-errors:
        session.trial: 403. It needs a real account.
        security.password.wrong: 400. The account's password is wrong.
        security.locked: 400. Too many wrong tries.
        security.mobile.taken: 400. Another account has the number.
        mobile.invalid: 400. It is not a phone number.
        verification.invalid: 400. The code is wrong, used or expired.
        verification.locked: 429. Too many wrong codes. A new one is needed.
      x-body:
        type: object
        required: [password, mobileNum, countryDialingCode, verificationCode]
        properties:
          password: *password
          mobileNum: *number
          countryDialingCode: *dialing
          verificationCode: { type: string, maxLength: 10 }

  /wps/member/security/sessions:
    delete:
      operationId: closeOtherSessions
      summary: Logs the account out everywhere but here.
      x-origin: lobbykit
      x-token: required
