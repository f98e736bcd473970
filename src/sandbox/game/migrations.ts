import type { Migrations } from '#sandbox/state/database.ts'

export const gameMigrations: Migrations = {
  'game/rounds': `
    CREATE TABLE seats (
      hash TEXT PRIMARY KEY,
      session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
      game TEXT NOT NULL
    ) STRICT;
    CREATE INDEX seats_by_session ON seats (session);
    CREATE TABLE rounds (
      id TEXT NOT NULL,
      member INTEGER NOT NULL REFERENCES members,
      game TEXT NOT NULL,
      stake INTEGER NOT NULL,
      win INTEGER NOT NULL,
      stops TEXT NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (member, id)
    ) STRICT;
    CREATE INDEX rounds_by_time ON rounds (member, at);`,
}
