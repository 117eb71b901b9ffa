import pg from 'pg';
import { ACHIEVEMENTS } from '#modules/practice/achievements.ts';

/** Stops one student's grading halfway, after its first rewards are written, until it is ended. */
export async function holdGrading(databaseUrl: string, studentId: number) {
  const holder = new pg.Client(databaseUrl).on('error', () => undefined);
  await holder.connect();
  await holder.query('begin');
  await holder.query('insert into achievements (student_id, code) select $1, unnest($2::text[])', [
    studentId,
    ACHIEVEMENTS.map(({ code }) => code),
  ]);
  const waiting = 'select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid))';
  return {
    isReached: async () => (await holder.query(waiting)).rows.length > 0,
    end: () => holder.end(),
  };
}
