import { sql, type SQL } from 'drizzle-orm';
import { integer, timestamp, type AnyPgColumn } from 'drizzle-orm/pg-core';

export const id = () => integer().primaryKey().generatedAlwaysAsIdentity();
export const instant = () => timestamp({ withTimezone: true, precision: 3 });
export const createdAt = () => instant().notNull().defaultNow();

export function isOneOf(column: AnyPgColumn, allowed: readonly string[]): SQL {
  const values = allowed.map((value) => `'${value}'`).join(', ');
  return sql`${column} in (${sql.raw(values)})`;
}

export function isBetween(column: AnyPgColumn, min: number, max: number): SQL {
  return sql`${column} between ${sql.raw(String(min))} and ${sql.raw(String(max))}`;
}

export function isNotBlank(column: AnyPgColumn): SQL {
  return sql`btrim(${column}) <> ''`;
}
