import { createCourse, createStudent, signIn } from '#tests/support/people.ts';
import { later } from '#tests/support/product.ts';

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

export function idsOf({ questions }: { questions: { id: number }[] }) {
  return questions.map(({ id }) => id).sort((a, b) => a - b);
}
