import type { Migrations } from '#sandbox/state/database.ts'

export const finderMigrations: Migrations = {
  'finder/marks': `
    CREATE TABLE game_marks (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
      kind TEXT NOT NULL CHECK (kind IN ('favourite', 'recent')),
      game TEXT NOT NULL,
      UNIQUE (member, kind, game)
    ) STRICT;`,
}
