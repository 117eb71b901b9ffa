import { sql } from 'drizzle-orm';
import { bigint, check, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, id, isOneOf } from '../columns.ts';

const KINDS = ['nightly', 'manual'] as const;

/** Each backup that ended, with its size or with what went wrong. */
export const backupRuns = pgTable(
  'backup_runs',
  {
    id: id(),
    kind: text({ enum: KINDS }).notNull(),
    size: bigint({ mode: 'number' }),
    problem: text(),
    createdAt: createdAt(),
  },
  (t) => [
    check('backup_runs_kind', isOneOf(t.kind, KINDS)),
    check('backup_runs_outcome', sql`(${t.size} is null) <> (${t.problem} is null)`),
  ],
);
