import { eq, isNull } from 'drizzle-orm';
import { questionReports, questions } from '#db/schema/questions.ts';
import { db } from '#server/database.ts';
import type { CourseReference } from '#server/guards/course.ts';
import type { Handler } from '#server/pipeline.ts';
import type { reportQuestion } from '../contract.ts';

export function courseOfQuestion(id: number): CourseReference {
  return db().select({ folderId: questions.folderId }).from(questions).where(eq(questions.id, id));
}

/** A student has one open report on a question: a second replaces its comment. */
export const fileReport: Handler<typeof reportQuestion> = async ({
  params,
  body,
  student,
  call,
}) => {
  const report = { comment: body.comment, createdAt: call.now };
  await db()
    .insert(questionReports)
    .values({ questionId: params.id, studentId: student.id, ...report })
    .onConflictDoUpdate({
      target: [questionReports.questionId, questionReports.studentId],
      targetWhere: isNull(questionReports.resolvedAt),
      set: report,
    });
  return { success: true };
};
