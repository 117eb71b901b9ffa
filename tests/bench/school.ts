import { sql } from 'drizzle-orm';
import { db } from '#server/database.ts';
import { createTest } from '#tests/support/exams.ts';
import { createCourse } from '#tests/support/people.ts';

const TESTS = 100;
const QUESTIONS_PER_TEST = 50;
const ATTEMPTS_PER_STUDENT = 10;

/** A course with 5,000 questions in 100 tests, and students who have each finished 10 of them. */
export async function fillSchool(studentCount: number) {
  const { folderId } = await createCourse();
  const tests = [];
  for (let number = 0; number < TESTS; number++)
    tests.push(await createTest(folderId, { questionCount: QUESTIONS_PER_TEST }));

  await db().execute(sql`
    with added as (
      insert into students (username, full_name, cohort)
      select 'bench-' || n, 'Sample Student ' || n, 'Cohort ' || n / 30 from generate_series(1, ${studentCount}::int) n
      returning id)
    insert into enrollments (student_id, folder_id) select id, ${folderId} from added`);

  // A test at a time, so that no statement runs for long.
  for (const [number, { id: quizId }] of tests.entries()) {
    await db().execute(sql`
      with shown as (
        select question_id, versions.id as version_id, order_index,
          jsonb_path_query_array(options, '$[*].id') as option_ids
        from quiz_questions join question_versions versions using (question_id) where quiz_id = ${quizId}),
      given as (
        select student_id, shown.*, floor(random() * 4)::int as choice, random() < 0.7 as mark
        from enrollments, shown
        where folder_id = ${folderId} and (student_id + ${number}) % ${TESTS} < ${ATTEMPTS_PER_STUDENT}),
      seen as (
        insert into sightings (student_id, question_id, first_correct, last_seen_at)
        select student_id, question_id, mark, now() from given)
      insert into attempts (student_id, folder_id, quiz_id, kind, title, passing_score, items, answers, status,
        started_at, deadline, finished_at, marks, correct_answers, total_questions, score)
      select student_id, ${folderId}, ${quizId}, 'test', 'Mock', 70,
        jsonb_agg(jsonb_build_object('questionId', question_id, 'versionId', version_id, 'optionIds', option_ids) order by order_index),
        jsonb_object_agg(question_id, jsonb_build_object(
          'optionIds', jsonb_build_array(option_ids -> choice), 'revision', floor(random() * 1800000) + 1)),
        'graded', now() - interval '1 hour', now(), now(), array_agg(mark order by order_index),
        count(*) filter (where mark), count(*), 100 * count(*) filter (where mark) / count(*)
      from given group by student_id`);
  }
  await db().execute(sql`analyze`);
}
