import { useState, type ReactNode } from 'react';
import { Badge } from '#ui/Badge.tsx';
import { counted } from '#ui/format.ts';
import { LineNotes } from '#ui/LineNotes.tsx';
import { Pager } from '#ui/Pager.tsx';
import { Stats } from '#ui/Stats.tsx';
import type { ImportFormat, ImportOutcome } from '../../schemas.ts';
import { QuestionSummary } from '../QuestionSummary.tsx';

const PAGE_SIZE = 10;

const FORMAT_NAMES: Record<ImportFormat, string> = {
  gift: 'GIFT',
  aiken: 'Aiken',
  'moodle-xml': 'Moodle XML',
  csv: 'CSV',
  xlsx: 'XLSX',
};

/** What an import would do. */
export function Outcome({ outcome }: { outcome: ImportOutcome }): ReactNode {
  const { format, created, duplicates, skipped, warnings, questions, unlisted } = outcome;
  const [wantedStart, setStart] = useState(0);
  const start = wantedStart < questions.length ? wantedStart : 0;
  const end = Math.min(start + PAGE_SIZE, questions.length);
  const paging = {
    total: questions.length,
    from: start + 1,
    to: end,
    previous: start > 0 ? () => setStart(start - PAGE_SIZE) : undefined,
    next: end < questions.length ? () => setStart(end) : undefined,
  };

  return (
    <div className="space-y-4">
      <p className="text-sm text-ink-muted">
        Read as {FORMAT_NAMES[format]}. Nothing has been stored yet.
        {unlisted > 0 &&
          ` The preview has room for the first ${counted(questions.length, 'question')}; the rest will be imported too.`}
      </p>
      <Stats
        items={[
          { label: 'New', value: created },
          { label: 'Duplicates', value: duplicates },
          { label: 'Skipped', value: skipped.length },
        ]}
      />
      <LineNotes title="These will be skipped" tone="warning" notes={skipped} />
      <LineNotes title="Worth checking" tone="neutral" notes={warnings} />
      <ul aria-label="Questions found" className="divide-y">
        {questions.slice(start, end).map((question, index) => (
          <li key={start + index} className="py-3">
            <p className="mb-1 flex items-center gap-2">
              <span className="eyebrow">Line {question.line}</span>
              {question.duplicate && <Badge>Duplicate</Badge>}
            </p>
            <QuestionSummary question={question} />
          </li>
        ))}
      </ul>
      <Pager paging={paging} label="Pages of the preview" />
    </div>
  );
}
