import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  real,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { createdAt, id, instant, isOneOf } from '../columns.ts';
import { ownedByStudent, students } from './students.ts';

const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;

/** Each completed student login. */
export const accessLog = pgTable(
  'access_log',
  {
    id: id(),
    studentId: ownedByStudent(),
    deviceId: uuid().notNull(),
    ipAddress: text(),
    location: text(),
    createdAt: createdAt(),
  },
  (t) => [index('access_log_student').on(t.studentId), index('access_log_time').on(t.createdAt)],
);

export const securityEvents = pgTable(
  'security_events',
  {
    id: id(),
    eventType: text().notNull(),
    severity: text({ enum: SEVERITIES }).notNull(),
    studentId: integer().references(() => students.id, { onDelete: 'cascade' }),
    detail: text().notNull().default(''),
    ipAddress: text(),
    resolved: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (t) => [
    index('security_events_student').on(t.studentId),
    index('security_events_open')
      .on(t.id)
      .where(sql`not ${t.resolved}`),
    check('security_events_severity', isOneOf(t.severity, SEVERITIES)),
  ],
);

/** Each write by the admin. Bodies are left out, because they can hold passwords. */
export const adminActions = pgTable('admin_actions', {
  id: id(),
  route: text().notNull(),
  summary: text().notNull(),
  /** The path's parameters, and the id of what was created. */
  target: jsonb().$type<Record<string, string | number>>().notNull(),
  ipAddress: text(),
  requestId: text().notNull(),
  createdAt: createdAt(),
});

/** Measurements of a random share of calls, and of every call that failed. */
export const callSamples = pgTable(
  'call_samples',
  {
    id: id(),
    route: text().notNull(),
    status: integer().notNull(),
    requestId: text().notNull(),
    /** How many calls this one stands for. */
    weight: real().notNull(),
    milliseconds: real().notNull(),
    cpuMilliseconds: real().notNull(),
    memoryShare: real().notNull(),
    createdAt: createdAt(),
  },
  (t) => [index('call_samples_time').on(t.createdAt)],
);

export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});

/** Sample sets that have been loaded once, so that deleting a sample is final. */
export const loadedSamples = pgTable('loaded_samples', { name: text().primaryKey() });
