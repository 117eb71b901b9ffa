import { lazy, useState, type ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { formatDateTime } from '#ui/format.ts';
import { notify } from '#ui/notices.ts';
import { OnDemand } from '#ui/OnDemand.tsx';
import { Loaded } from '#ui/states.tsx';
import type { BankQuestion } from '../schemas.ts';
import { editQuestion, versionsQuery } from './queries.ts';
import type { QuestionBody } from './question-values.ts';
import { QuestionForm } from './QuestionForm.tsx';
import { QuestionSummary } from './QuestionSummary.tsx';

const RegradeDialog = lazy(() => import('#modules/exams/ui/RegradeDialog.tsx'));

/** Goes on to offer a regrade when the edit changes the key. */
export function EditQuestionDialog({
  question,
  onClose,
}: {
  question: BankQuestion;
  onClose: () => void;
}): ReactNode {
  const { id, version, folderId } = question;
  const [regrading, setRegrading] = useState(false);

  async function save(body: QuestionBody): Promise<void> {
    const { keyChanged } = await editQuestion({ params: { id }, body: { ...body, version } });
    notify('Success', 'Question updated successfully');
    if (keyChanged) setRegrading(true);
    else onClose();
  }

  if (regrading) {
    return (
      <OnDemand>
        <RegradeDialog questionId={id} onClose={onClose} />
      </OnDemand>
    );
  }
  return (
    <Dialog size="wide" title="Edit Question" onClose={onClose}>
      <QuestionForm
        folderId={folderId ?? ''}
        question={question}
        onSave={save}
        onCancel={onClose}
      />
      {version > 1 && (
        <details className="mt-4 border-t">
          <summary className="cursor-pointer py-3 text-sm font-semibold">
            Earlier versions ({version - 1})
          </summary>
          <EarlierVersions id={id} before={version} />
          <Button className="mt-3" onClick={() => setRegrading(true)}>
            Regrade Past Attempts…
          </Button>
        </details>
      )}
    </Dialog>
  );
}

function EarlierVersions({ id, before }: { id: number; before: number }): ReactNode {
  return (
    <Loaded
      query={useQuery(versionsQuery, { params: { id } })}
      failure="Failed to fetch the versions"
    >
      {(versions) => (
        <ol className="divide-y">
          {versions
            .filter(({ version }) => version < before)
            .map((earlier) => (
              <li key={earlier.version} className="py-3">
                <p className="eyebrow mb-1">
                  Version {earlier.version} · {formatDateTime(earlier.createdAt)}
                </p>
                <QuestionSummary question={earlier} />
              </li>
            ))}
        </ol>
      )}
    </Loaded>
  );
}
