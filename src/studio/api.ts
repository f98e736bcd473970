import type { Refusal } from '#contract/studio.ts'

const unreachable = 'Studio’s server does not answer. Is it still running?'

/** One of Studio's calls: a GET without a body. A failure's message is fit to show, and its cause is the status. */
export async function request(path: string, body?: object): Promise<Response> {
  const sent = body instanceof Blob ? body : JSON.stringify(body)
  const answer = await fetch(`/api/${path}`, body && { method: 'POST', body: sent }).catch(() => {
    throw new Error(unreachable)
  })
  if (answer.ok) return answer
  const { message }: Refusal = await answer.json()
  throw new Error(message, { cause: answer.status })
}

export const call = async <Answer>(path: string, body?: object): Promise<Answer> =>
  (await request(path, body)).json()
