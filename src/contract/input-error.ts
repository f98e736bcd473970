/** A mistake of the user's, not a bug of ours: the message is printed alone, with exit status 1. */
export class InputError extends Error {
  override name = 'InputError'
}
