import { send } from '#client/api.ts';
import { defineQuery, defineWrite, nextCursorOf } from '#client/queries.ts';
import type { ReadRoute, Sent } from '#client/routes.ts';
import { saveFile } from '#client/save-file.ts';

export const adminQuizzesQuery = defineQuery('GET /api/admin/quizzes', { freshFor: 0 });
export const resultsQuery = defineQuery('GET /api/admin/quiz-attempts', { freshFor: 0 });
export const resultQuery = defineQuery('GET /api/admin/quiz-attempts/:id', { freshFor: 0 });
export const summaryQuery = defineQuery('GET /api/admin/results/summary', { freshFor: 0 });
export const analysisQuery = defineQuery('GET /api/admin/quizzes/:id/analysis', { freshFor: 0 });
/** Never kept: an old preview would describe another key. */
export const regradeQuery = defineQuery('GET /api/admin/regrades/:questionId', {
  freshFor: 0,
  keepFor: 0,
});

const TEST_READS: ReadRoute[] = ['GET /api/admin/quizzes', 'GET /api/admin/folders/:id/contents'];

export const createQuiz = defineWrite('POST /api/admin/quizzes', TEST_READS);
export const updateQuiz = defineWrite('PUT /api/admin/quizzes/:id', TEST_READS);
export const deleteQuiz = defineWrite('DELETE /api/admin/quizzes/:id', TEST_READS);

export const regradeQuestion = defineWrite('POST /api/admin/regrades/:questionId', [
  'GET /api/admin/regrades/:questionId',
  'GET /api/admin/quiz-attempts',
  'GET /api/admin/quiz-attempts/:id',
  'GET /api/admin/results/summary',
  'GET /api/admin/quizzes/:id/analysis',
  'GET /api/admin/readiness/:folderId',
  'GET /api/admin/readiness/:folderId/students',
]);

export type ResultFilter = NonNullable<Sent<'GET /api/admin/results/summary'>['query']>;

/** A long export comes in parts, which are joined into one file under one header. */
export async function downloadResults(filter: ResultFilter): Promise<void> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let cursor: string | undefined;
  do {
    const response = await send('GET /api/admin/results/export', { query: { ...filter, cursor } });
    const bytes = new Uint8Array(await response.arrayBuffer());
    parts.push(cursor ? bytes.subarray(bytes.indexOf('\n'.charCodeAt(0)) + 1) : bytes);
    cursor = nextCursorOf(response);
  } while (cursor);
  saveFile(new Blob(parts, { type: 'text/csv' }), 'test-results.csv');
}
