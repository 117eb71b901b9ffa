import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { FILE_LIMIT, FILE_LIMIT_MB } from '#contract/route.ts';
import { BusyButton } from '#ui/BusyButton.tsx';
import { Button } from '#ui/Button.tsx';
import { Callout } from '#ui/Callout.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { TextAreaField, TextField } from '#ui/fields.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { counted } from '#ui/format.ts';
import { notify } from '#ui/notices.ts';
import { withNotice } from '#ui/with-notice.ts';
import { importQuestions } from '../queries.ts';
import { Outcome } from './Outcome.tsx';
import { SheetQuestions } from './SheetQuestions.tsx';
import { usePreview, type ImportRequest, type Preview } from './use-preview.ts';

interface Source {
  file?: FileList;
  pasted?: string;
}

function fileOf({ file, pasted = '' }: Source): File {
  return file?.[0] ?? new File([pasted], 'pasted.txt');
}

function faultIn(_files: unknown, source: Source): string | undefined {
  const [hasFile, hasText] = [Boolean(source.file?.length), Boolean(source.pasted?.trim())];
  if (hasFile === hasText)
    return hasFile
      ? 'Use a file or pasted text, not both'
      : 'Choose a file, or paste questions below';
  return fileOf(source).size > FILE_LIMIT
    ? `That is larger than ${FILE_LIMIT_MB} MB. Split it into smaller files`
    : undefined;
}

interface Props {
  folderId: string;
  quizId?: number;
  onClose: () => void;
}

export default function ImportDialog({ folderId, quizId, onClose }: Props): ReactNode {
  const form = useForm<Source>({ defaultValues: { pasted: '' } });
  const { preview, start, revise, discard } = usePreview();
  return (
    <Dialog size="wide" title="Import Questions" onClose={onClose}>
      <div hidden={preview !== undefined}>
        <Form
          form={form}
          onSubmit={(source) => start({ file: fileOf(source), category: folderId, quizId })}
          failed={['Import Failed']}
        >
          <TextField
            name="file"
            type="file"
            label="File"
            accept=".gift,.txt,.xml,.csv,.tsv,.xlsx"
            hint={`GIFT, Aiken, Moodle XML, CSV or XLSX, up to ${FILE_LIMIT_MB} MB and 10,000 questions. The format is detected.`}
            rules={{ validate: faultIn }}
          />
          <TextAreaField
            name="pasted"
            label="Or paste questions"
            hint="Any of those formats, or cells copied from a spreadsheet."
            rows={7}
            placeholder={'Which port does SSH use?\nA) 21\nB) 22\nANSWER: B'}
          />
          <FormActions onCancel={onClose} busy="Reading…">
            Preview
          </FormActions>
        </Form>
      </div>
      {preview && <Review preview={preview} onRevise={revise} onBack={discard} onDone={onClose} />}
    </Dialog>
  );
}

interface ReviewProps {
  preview: Preview;
  onRevise: Parameters<typeof SheetQuestions>[0]['onChange'];
  onBack: () => void;
  onDone: () => void;
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

function Review({ preview, onRevise, onBack, onDone }: ReviewProps): ReactNode {
  const { request, outcome, sheet, doubt, pending } = preview;
  const [wasInDoubt] = useState(doubt !== undefined);
  const count = Math.max(outcome?.created ?? 0, outcome?.addedToQuiz ?? 0);

  async function store(form: ImportRequest): Promise<void> {
    const { created, duplicates, skipped } = await importQuestions({ form });
    onDone();
    notify(
      'Questions Imported',
      `${created} new, ${counted(duplicates, 'duplicate')}, ${skipped.length} skipped.`,
    );
  }

  return (
    <div
      ref={focus}
      tabIndex={-1}
      role="group"
      aria-label="Preview"
      aria-busy={pending}
      className="space-y-4 outline-none"
    >
      {sheet && (
        <details open={wasInDoubt} className="rounded border px-4 open:pb-4">
          <summary className="cursor-pointer py-3 text-sm font-semibold">Columns and keys</summary>
          <div role="status" className="mb-3 empty:hidden">
            {doubt && <Callout tone="warning">{doubt} Please choose below.</Callout>}
          </div>
          <SheetQuestions request={request} sheet={sheet} onChange={onRevise} />
        </details>
      )}
      {outcome && <Outcome outcome={outcome} />}
      <div className="dialog-footer">
        <Button onClick={onBack}>Back</Button>
        <BusyButton
          variant="primary"
          busy="Importing…"
          disabled={pending === true || count === 0}
          onClick={() => withNotice(store(request), { failed: ['Import Failed'] })}
        >
          Import {counted(count, 'Question')}
        </BusyButton>
      </div>
    </div>
  );
}
