// Bank questions made straight in the database.
import { inArray } from 'drizzle-orm';
import { questionVersions } from '#db/schema/questions.ts';
import type { QuestionDraft } from '#modules/questions/draft.ts';
import { addQuestions } from '#modules/questions/server/add-questions.ts';
import { db, onlyRow, transaction } from '#server/database.ts';
import { unique } from './people.ts';

/**
 * Each is a multiple choice whose key is 'Right', unless told otherwise. Give a count, or what
 * sets each apart. `id` is the question's id; `answerKey` holds the right options' ids.
 */
export async function createQuestions(folderId: string, wanted: number | Partial<QuestionDraft>[]) {
  const differences =
    typeof wanted === 'number' ? Array.from({ length: wanted }, () => ({})) : wanted;
  const drafts = differences.map((difference): QuestionDraft => ({
    question: unique('Question'),
    questionType: 'multiple_choice',
    options: ['Right', 'Wrong 1', 'Wrong 2', 'Wrong 3'],
    correctAnswers: ['Right'],
    ...difference,
  }));
  const ids = await transaction((tx) => addQuestions(tx, folderId, drafts));
  const versions = await db()
    .select()
    .from(questionVersions)
    .where(inArray(questionVersions.questionId, ids))
    .orderBy(questionVersions.questionId);
  return versions.map((version) => ({ ...version, id: version.questionId, versionId: version.id }));
}

export async function createQuestion(folderId: string, draft: Partial<QuestionDraft> = {}) {
  return onlyRow(await createQuestions(folderId, [draft]));
}
