import type { State } from './state.ts'

/** An SMS or e-mail that a real platform would have sent. */
export interface Message {
  id: number
  merchant: string
  channel: 'sms' | 'email'
  to: string
  subject: string | null
  text: string
  at: number
}

export function sendMessage(
  { db, now }: State,
  message: Pick<Message, 'merchant' | 'channel' | 'to' | 'text'> & { subject?: string },
): void {
  const { merchant, channel, to, subject = null, text } = message
  db.run(
    'INSERT INTO outbox (merchant, channel, recipient, subject, text, at) VALUES (?, ?, ?, ?, ?, ?)',
    ...[merchant, channel, to, subject, text, now()],
  )
}

/** The latest hundred, newest first. */
export function readOutbox(
  { db }: State,
  filter: { merchant?: string; to?: string } = {},
): Message[] {
  return db.all(
    `SELECT id, merchant, channel, recipient AS "to", subject, text, at FROM outbox
     WHERE merchant = coalesce(?, merchant) AND recipient = coalesce(?, recipient)
     ORDER BY id DESC LIMIT 100`,
    ...[filter.merchant ?? null, filter.to ?? null],
  )
}
