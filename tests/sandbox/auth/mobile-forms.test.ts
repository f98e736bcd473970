import { expect, test } from 'vitest'
import { migrations } from '#sandbox/migrations.ts'
import { migrate, openDatabase } from '#sandbox/state/database.ts'

test('numbers that were stored in an older form take the one that is sent now', () => {
  const db = openDatabase()
  const { 'auth/mobile-forms': _, ...earlier } = migrations
  migrate(db, earlier)
  const phones = [
    ['+541123456789', '+5491123456789'],
    ['+551187654321', '+5511987654321'],
    ['+551137654321', '+551137654321'],
    ['+639171234567', '+639171234567'],
    // Two accounts of one number: neither is lost.
    ['+552187654321', '+552187654321'],
    ['+5521987654321', '+5521987654321'],
  ]
  for (const [phone] of phones) {
    const sql =
      "INSERT INTO members (merchant, username, type, created, phone) VALUES ('m', ?, 0, 0, ?)"
    db.run(sql, phone, phone)
  }
  migrate(db, migrations)
  const stored = db.all('SELECT username, phone FROM members ORDER BY id')
  expect(stored.map(({ username, phone }) => [username, phone])).toEqual(phones)
  db.close()
})
