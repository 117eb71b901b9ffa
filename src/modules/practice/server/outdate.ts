import { sql, type SQL } from 'drizzle-orm';
import { estimates } from '#db/schema/practice.ts';

/** A statement to run with any change to first answers. `changed` gives course and student ids. */
export function outdateEstimates(changed: SQL): SQL {
  return sql`
    insert into ${estimates} (folder_id, student_id) ${changed}
    on conflict (folder_id, student_id) do update set revision = ${estimates}.revision + 1, basis = default`;
}
