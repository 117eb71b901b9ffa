import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import type { AttemptItem } from '#db/schema/exams.ts';
import {
  isCurrentVersion,
  questions,
  questionVersions,
  topics,
  type QuestionVersion,
} from '#db/schema/questions.ts';
import { db, type Database } from '#server/database.ts';

const { version, fingerprint, createdAt, ...SHOWN } = getTableColumns(questionVersions);

/** A question as an attempt shows it, with the key that grades it. */
export type PaperQuestion = Pick<QuestionVersion, keyof typeof SHOWN> & {
  topic: string | null;
};

/** The questions of an attempt, in its order and with its order of options. */
export async function loadPaper(
  database: Database,
  items: AttemptItem[],
): Promise<PaperQuestion[]> {
  const ids = items.flatMap(({ versionId, keyVersionId }) =>
    keyVersionId ? [versionId, keyVersionId] : versionId,
  );
  const rows = await database
    .select({ ...SHOWN, topic: topics.name })
    .from(questionVersions)
    .innerJoin(questions, eq(questions.id, questionVersions.questionId))
    .leftJoin(topics, eq(topics.id, questions.topicId))
    .where(sql`${questionVersions.id} = any(${sql.param(ids)}::int[])`);
  const versions = new Map(rows.map((row) => [row.id, row]));

  function versionOf(id: number): PaperQuestion {
    const version = versions.get(id);
    if (!version) throw new Error(`An attempt shows question version ${id}, which is gone.`);
    return version;
  }

  return items.map(({ versionId, keyVersionId = versionId, optionIds }) => {
    const seen = versionOf(versionId);
    const { answerKey, explanation } = versionOf(keyVersionId);
    const options = optionIds.flatMap((id) => seen.options.filter((option) => option.id === id));
    return { ...seen, options, answerKey, explanation };
  });
}

/** Today's wording of these questions, in this order. Retired ones are left out. */
export async function currentVersions(questionIds: number[]): Promise<QuestionVersion[]> {
  const ids = sql`${sql.param(questionIds)}::int[]`;
  const rows = await db()
    .select({ version: questionVersions })
    .from(questions)
    .innerJoin(questionVersions, isCurrentVersion)
    .where(and(sql`${questions.id} = any(${ids})`, isNull(questions.retiredAt)))
    .orderBy(sql`array_position(${ids}, ${questions.id})`);
  return rows.map(({ version }) => version);
}
