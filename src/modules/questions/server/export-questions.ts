import { conflict } from '#server/errors.ts';
import type { Handler } from '#server/pipeline.ts';
import { csvResponse } from '#server/tables/write-csv.ts';
import type { exportQuestions } from '../contract.ts';
import { toGift, toRows } from '../formats/export.ts';
import { MAX_QUESTIONS } from '../formats/findings.ts';
import { matching, readQuestions } from './read-questions.ts';

export const exportBank: Handler<typeof exportQuestions> = async ({ query, call }) => {
  const oldestFirst = (await readQuestions(call, matching(query), MAX_QUESTIONS + 1)).reverse();
  if (oldestFirst.length === 0) throw conflict('There are no questions to export.');
  if (oldestFirst.length > MAX_QUESTIONS) {
    throw conflict('An export holds at most 10,000 questions. Export one topic at a time.');
  }
  const name = `${query.folderId}-questions`;
  if (query.format === 'csv') return csvResponse(`${name}.csv`, toRows(oldestFirst));
  return new Response(toGift(oldestFirst), {
    headers: {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}.gift"`,
    },
  });
};
