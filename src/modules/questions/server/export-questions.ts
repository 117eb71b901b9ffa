import { and, asc, gt } from 'drizzle-orm';
import { questions } from '#db/schema/questions.ts';
import { conflict } from '#server/errors.ts';
import { linkToNext, pageOf } from '#server/paging.ts';
import type { Handler } from '#server/pipeline.ts';
import { csvResponse, writeCsv } from '#server/tables/write-csv.ts';
import type { exportQuestions } from '../contract.ts';
import { toGift, toRows } from '../formats/export.ts';
import { MAX_QUESTIONS } from '../formats/findings.ts';
import { matching, readQuestions } from './read-questions.ts';

/** Each part is a whole file, small enough to import. `Link` names the next. */
export const exportBank: Handler<typeof exportQuestions> = async ({ query, call }) => {
  const { format, folderId, cursor = 0 } = query;
  const onward = and(matching(query), gt(questions.id, cursor));
  const rows = await readQuestions(call, onward, MAX_QUESTIONS + 1, asc(questions.id));
  if (rows.length === 0) throw conflict('There are no questions to export.');

  const part = pageOf(rows, {
    limit: MAX_QUESTIONS,
    total: rows.length,
    cursorOf: ({ id }) => id,
    asSent: (row) => (format === 'csv' ? writeCsv(toRows([row])) : toGift([row])),
  });
  linkToNext(call, part.nextCursor);
  const withImages = part.items.filter(({ imageKey }) => imageKey);
  call.responseHeaders.set('X-Images-Left-Out', String(withImages.length));

  const name = `${folderId}-questions.${format}`;
  if (format === 'csv') return csvResponse(name, toRows(part.items));
  return new Response(toGift(part.items), {
    headers: {
      'Content-Type': 'text/plain; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}"`,
    },
  });
};
