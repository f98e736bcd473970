import { readOutbox } from '#sandbox/state/outbox.ts'

/** The code in the latest SMS. */
export const lastCode = (state) => /\d{6}/.exec(readOutbox(state)[0].text)[0]

/** The link in the latest e-mail. */
export const lastLink = (state) => new URL(/http\S+/.exec(readOutbox(state)[0].text)[0])

/** The answer to a captcha's question. */
export const solve = (question) => String(question.match(/\d+/g).reduce((sum, n) => sum + +n, 0))
