// The nightly recalibration and the calls that use it, on 2 million first answers in one course.
import { sql } from 'drizzle-orm';
import { recalibrate } from '#modules/practice/server/recalibration.ts';
import { beginCall } from '#server/call.ts';
import { db, transaction } from '#server/database.ts';
import { createCourse, createStudent, signIn, signInAdmin } from '#tests/support/people.ts';
import { createDomain, createTemplate, generate } from '#tests/support/practice.ts';
import { range } from '#tests/support/simulation.ts';
import { timed, withProduct } from './harness.ts';

const STUDENTS = 2000;
const DOMAINS = 8;
const QUESTIONS = 2000;

async function fillCourse(folderId: string) {
  for (const domain of range(DOMAINS))
    await createDomain(folderId, `Domain ${domain}`, QUESTIONS / DOMAINS, 1);
  await transaction(async (tx) => {
    // Checking four million foreign keys would take longer than all that is measured.
    await tx.execute(sql`set local session_replication_role = replica`);
    await tx.execute(sql`
      with made as (
        insert into students (username) select 'bench-' || n from generate_series(2, ${STUDENTS}::int) n returning id
      ) insert into enrollments (student_id, folder_id) select id, ${folderId} from made`);
    await tx.execute(sql`
      insert into attempts (student_id, folder_id, kind, title, passing_score, items, status, started_at,
        deadline, finished_at, total_questions, correct_answers, score)
      select student_id, folder_id, 'exam', 'Mock', 70, '[]', 'graded', now() - interval '1 hour', now(), now(), 1, 1, 100
      from enrollments where folder_id = ${folderId}`);
    await tx.execute(sql`
      insert into sightings (student_id, question_id, first_correct, last_seen_at)
      select student_id, q.id, random() < 1 / (1 + exp(q.id % 5 - 3 - (student_id % 9 - 4) / 2.5)), now()
      from enrollments e join questions q using (folder_id)
      where folder_id = ${folderId} and hashint4(student_id * 10000 + q.id) > 0
      order by student_id`);
  });
  await db().execute(sql`analyze`);
}

await withProduct(async (origin) => {
  const { folderId } = await createCourse();
  const student = await createStudent([folderId]);
  await fillCourse(folderId);
  const [caller, admin] = [await signIn(student), await signInAdmin()];
  const template = await createTemplate(folderId, { questionCount: 20 });
  const params = { studentId: student.id, folderId };
  const call = beginCall(new Request(origin), { params: {} });

  const work: Record<string, () => Promise<unknown>> = {
    'recalibrate, and estimate every student': () => recalibrate({ body: {}, call }),
    'draw a practice quiz': () => generate(caller, template.id),
    'Progress tab': () =>
      caller.ok('GET /api/student/:studentId/course-progress/:folderId', { params }),
    'a page of the cohort view': () =>
      admin.ok('GET /api/admin/readiness/:folderId/students', { params, query: {} }),
  };
  for (const [name, run] of Object.entries(work))
    console.log(`${name}: ${Math.round(await timed(run))} ms`);
});
