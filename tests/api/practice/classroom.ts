import { topics } from '#db/schema/questions.ts';
import { db } from '#server/database.ts';
import { createCourse, createStudent, signIn } from '#tests/support/people.ts';
import { later } from '#tests/support/product.ts';
import { createQuestions } from '#tests/support/questions.ts';
import { range } from '#tests/support/simulation.ts';

/** A course with one signed-in student. */
export async function classroom(values?: Parameters<typeof createStudent>[1]) {
  const { folderId } = await createCourse({ maxDevices: 50 });
  const student = await createStudent([folderId], values);
  return {
    folderId,
    student,
    caller: await signIn(student),
    params: { studentId: student.id, folderId },
    /** Runs `work` at that time, with a login that is live then. */
    at: <Result>(
      time: string,
      work: (caller: Awaited<ReturnType<typeof signIn>>) => Promise<Result>,
    ) => later(Date.parse(time) - Date.now(), async () => work(await signIn(student))),
  };
}

/** A topic with this weight in the blueprint, and its questions. */
export async function createDomain(folderId: string, topic: string, count: number, weight = 0) {
  const [created] = await db().insert(topics).values({ folderId, name: topic, weight }).returning();
  const questions = await createQuestions(
    folderId,
    range(count).map(() => ({ topic })),
  );
  return { topicId: created!.id, ids: questions.map(({ id }) => id) };
}

export function idsOf({ questions }: { questions: { id: number }[] }) {
  return questions.map(({ id }) => id).sort((a, b) => a - b);
}
