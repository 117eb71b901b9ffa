import { eq } from 'drizzle-orm';
import { isInBankOf, questions, questionVersions } from '#db/schema/questions.ts';
import { transaction, type Database } from '#server/database.ts';
import { invalid } from '#server/errors.ts';
import { countThatFit } from '#server/paging.ts';
import type { Handler } from '#server/pipeline.ts';
import type { importQuestions } from '../contract.ts';
import { importOutcome, type ImportOutcome } from '../schemas.ts';
import { fingerprintOf } from '../wording.ts';
import { addQuestions } from './add-questions.ts';
import { lockCourse, lockTest } from './locks.ts';
import { readBank } from './read-bank.ts';
import { readOrder, refuseOverfullTest, writeOrder } from './test-order.ts';

/** Question ids by fingerprint. Old versions count, or a second import would undo a correction. */
async function knownQuestions(tx: Database, folderId: string): Promise<Map<string, number>> {
  const rows = await tx
    .select({ fingerprint: questionVersions.fingerprint, id: questions.id })
    .from(questions)
    .innerJoin(questionVersions, eq(questionVersions.questionId, questions.id))
    .where(isInBankOf(folderId))
    .orderBy(questionVersions.id);
  return new Map(rows.map(({ fingerprint, id }) => [fingerprint, id]));
}

async function orderOfTest(tx: Database, quizId: number, folderId: string): Promise<number[]> {
  if ((await lockTest(tx, quizId)) !== folderId)
    throw invalid('That test belongs to another course.', 'quizId');
  return readOrder(tx, quizId);
}

type Lists = Pick<ImportOutcome, 'skipped' | 'warnings' | 'questions' | 'unlisted'>;

/** An answer can be larger than its file, so the lists stop where it is full. */
function listed(
  { skipped, warnings }: Pick<Lists, 'skipped' | 'warnings'>,
  read: Lists['questions'],
): Lists {
  const questions = importOutcome.shape.questions.parse(read);
  const entries = [...skipped, ...warnings, ...questions];
  const fitting = countThatFit(entries, (entry) => JSON.stringify(entry));
  return {
    skipped: skipped.slice(0, fitting),
    warnings: warnings.slice(0, Math.max(0, fitting - skipped.length)),
    questions: questions.slice(0, Math.max(0, fitting - skipped.length - warnings.length)),
    unlisted: entries.length - fitting,
  };
}

export const importIntoBank: Handler<typeof importQuestions> = async ({ form }) => {
  const { file, category, quizId, dryRun } = form;
  const bytes = typeof file === 'string' ? Buffer.from(file) : await file.bytes();
  const bank = readBank(bytes, {
    mapping: form.mapping ?? undefined,
    keyStyle: form.keyStyle ?? undefined,
    headerLine: form.headerLine ?? undefined,
  });

  return transaction(async (tx) => {
    await lockCourse(tx, category);
    const inTest = quizId ? await orderOfTest(tx, quizId, category) : [];
    const known = await knownQuestions(tx, category);

    const seen = new Set(known.keys());
    const read = bank.questions.map((draft) => {
      const fingerprint = fingerprintOf(draft);
      const duplicate = seen.has(fingerprint);
      seen.add(fingerprint);
      return { ...draft, fingerprint, duplicate };
    });
    const fresh = read.filter(({ duplicate }) => !duplicate);
    const wholeTest = (): (number | string)[] => [
      ...new Set([
        ...inTest,
        ...read.map(({ fingerprint }) => known.get(fingerprint) ?? fingerprint),
      ]),
    ];
    const testSize = quizId ? wholeTest().length : 0;
    refuseOverfullTest(testSize);

    if (!dryRun) {
      const ids = await addQuestions(tx, category, fresh);
      for (const [index, id] of ids.entries()) known.set(fresh[index]?.fingerprint ?? '', id);
      if (quizId) await writeOrder(tx, quizId, wholeTest().map(Number));
    }
    return {
      ...bank,
      ...listed(bank, read),
      created: fresh.length,
      duplicates: read.length - fresh.length,
      addedToQuiz: testSize - inTest.length,
    };
  });
};
