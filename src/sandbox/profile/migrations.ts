import type { Migrations } from '#sandbox/state/database.ts'

export const profileMigrations: Migrations = {
  'profile/config': `
    CREATE TABLE switched_off (merchant TEXT PRIMARY KEY, flags TEXT NOT NULL) STRICT;`,
  'profile/avatars': `
    CREATE TABLE avatars (member INTEGER PRIMARY KEY REFERENCES members, icon TEXT NOT NULL) STRICT;`,
  'profile/chat': `
    CREATE TABLE chat_lines (
      id INTEGER PRIMARY KEY,
      merchant TEXT NOT NULL,
      room TEXT NOT NULL,
      member INTEGER NOT NULL REFERENCES members,
      text TEXT NOT NULL
    ) STRICT;
    CREATE INDEX chat_lines_by_room ON chat_lines (merchant, room, id);
    CREATE TABLE chat_marks (
      member INTEGER NOT NULL REFERENCES members,
      room TEXT NOT NULL,
      followed INTEGER NOT NULL DEFAULT 0,
      last_read INTEGER,
      PRIMARY KEY (member, room)
    ) STRICT;
    CREATE TABLE chat_passes (
      hash TEXT PRIMARY KEY,
      session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
      room TEXT NOT NULL,
      language TEXT NOT NULL,
      back_url TEXT NOT NULL
    ) STRICT;
    CREATE INDEX chat_passes_by_session ON chat_passes (session);`,
}
