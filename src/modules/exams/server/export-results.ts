import { pageHeaders, pageOf } from '#server/paging.ts';
import type { Handler } from '#server/pipeline.ts';
import { csvResponse, writeCsv, type Cell } from '#server/tables/write-csv.ts';
import type { exportResults } from '../contract.ts';
import { outcomeOf } from '../outcome.ts';
import { countThatFit, selectResults, settledMatches, type ResultRow } from './result-records.ts';

const MOST_ROWS = 25_000;

const COLUMNS: Record<string, (row: ResultRow) => Cell> = {
  Student: (row) => row.studentUsername,
  Name: (row) => row.studentName,
  Cohort: (row) => row.cohort,
  Quiz: (row) => row.quizTitle,
  Kind: (row) => row.kind,
  Category: (row) => row.quizCategory,
  Score: (row) => row.score,
  Correct: (row) => row.correctAnswers,
  Total: (row) => row.totalQuestions,
  'Time Spent (seconds)': (row) => row.timeSpent,
  Status: outcomeOf,
  Completed: (row) => row.completedAt,
};

function cellsOf(row: ResultRow): Cell[] {
  return Object.values(COLUMNS).map((cell) => cell(row));
}

export const exportCsv: Handler<typeof exportResults> = async ({ query, call }) => {
  const rows = await selectResults(await settledMatches(query, call.now), {
    limit: MOST_ROWS + 1,
    cursor: query.cursor,
  });
  const limit = Math.min(
    MOST_ROWS,
    countThatFit(rows, (row) => writeCsv([cellsOf(row)])),
  );
  const part = pageOf(rows, { limit, total: rows.length, cursorOf: ({ id }) => id });
  const next = pageHeaders(part, call.request).get('Link');
  if (next) call.responseHeaders.set('Link', next);
  return csvResponse('test-results.csv', [Object.keys(COLUMNS), ...part.items.map(cellsOf)]);
};
