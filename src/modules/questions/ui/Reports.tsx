import type { ReactNode } from 'react';
import { usePagedQuery } from '#client/queries.ts';
import { BusyButton } from '#ui/BusyButton.tsx';
import { Button } from '#ui/Button.tsx';
import { counted, formatDate } from '#ui/format.ts';
import { Pager } from '#ui/Pager.tsx';
import { Loaded } from '#ui/states.tsx';
import { withNotice } from '#ui/with-notice.ts';
import type { BankQuestion } from '../schemas.ts';
import { reportsQuery, resolveReport } from './queries.ts';
import { QuestionSummary } from './QuestionSummary.tsx';

function resolve(id: number): Promise<boolean> {
  return withNotice(resolveReport({ params: { id } }), {
    done: ['Report Resolved'],
    failed: ['Failed to resolve the report'],
  });
}

/** Students' open reports from every course. With none, it shows nothing. */
export function Reports({ onEdit }: { onEdit: (question: BankQuestion) => void }): ReactNode {
  const reports = usePagedQuery(reportsQuery, {}, 10);
  return (
    <Loaded
      query={reports}
      failure="Failed to fetch students' reports"
      skeleton={null}
      empty={<></>}
    >
      {(page) => (
        <details className="mb-6 rounded border bg-surface-raised">
          <summary className="tone-warning cursor-pointer px-4 py-3 text-sm font-semibold">
            {counted(reports.paging.total, 'report')} from students
          </summary>
          <div className="px-4 pb-2">
            <ul aria-label="Reports" className="divide-y">
              {page.map(({ id, question, comment, studentUsername, createdAt }) => (
                <li key={id} className="grid gap-x-6 gap-y-3 py-4 md:grid-cols-2">
                  <QuestionSummary question={question} />
                  <div className="min-w-0 space-y-2">
                    <blockquote
                      dir="auto"
                      className="border-l-2 border-outline-strong pl-3 wrap-anywhere whitespace-pre-wrap"
                    >
                      {comment}
                    </blockquote>
                    <p className="text-xs text-ink-muted">
                      <bdi>{studentUsername}</bdi> · {question.folderId} · {formatDate(createdAt)}
                    </p>
                    <div className="flex flex-wrap gap-2">
                      <Button onClick={() => onEdit(question)}>Edit Question</Button>
                      <BusyButton onClick={() => resolve(id)}>Mark Resolved</BusyButton>
                    </div>
                  </div>
                </li>
              ))}
            </ul>
            <Pager paging={reports.paging} label="Pages of reports" />
          </div>
        </details>
      )}
    </Loaded>
  );
}
