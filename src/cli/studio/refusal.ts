import { InputError } from '#contract/input-error.ts'

/** Ends a call with a message for the page. Any other `InputError` is a 400. */
export class Refused extends InputError {
  readonly status: 403 | 404 | 409 | 413

  constructor(status: Refused['status'], message: string) {
    super(message)
    this.status = status
  }
}
