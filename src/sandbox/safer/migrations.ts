import type { Migrations } from '#sandbox/state/database.ts'

export const saferMigrations: Migrations = {
  'safer/tools': `
    CREATE TABLE limits (
      member INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      period TEXT NOT NULL,
      value INTEGER NOT NULL,
      next_value INTEGER,
      changes_at INTEGER,
      PRIMARY KEY (member, kind, period)
    ) STRICT;
    CREATE TABLE breaks (
      member INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      until INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX breaks_by_member ON breaks (member, until);
    CREATE TABLE reality_checks (
      member INTEGER PRIMARY KEY REFERENCES members,
      minutes INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE sittings (
      member INTEGER PRIMARY KEY REFERENCES members,
      started INTEGER NOT NULL,
      seen INTEGER NOT NULL
    ) STRICT;`,
  // Until this table, a time limit counted each minute in which a round was played.
  'safer/play-time': `
    CREATE TABLE play_time (
      member INTEGER NOT NULL REFERENCES members,
      at INTEGER NOT NULL,
      length INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX play_time_by_member ON play_time (member, at);
    INSERT INTO play_time SELECT member, max(at), 60000 FROM rounds GROUP BY member, at / 60000;`,
}
