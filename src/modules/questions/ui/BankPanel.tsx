import { Download, Plus, Upload } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { send } from '#client/api.ts';
import { useQuery } from '#client/queries.ts';
import { saveFile } from '#client/save-file.ts';
import { FolderOptions } from '#modules/courses/ui/FolderOptions.tsx';
import { adminFoldersQuery } from '#modules/courses/ui/queries.ts';
import { attempt } from '#ui/attempt.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { FilterBar, SelectFilter } from '#ui/filters.tsx';
import { notify } from '#ui/notices.ts';
import { OnDemand } from '#ui/OnDemand.tsx';
import { Section } from '#ui/Section.tsx';
import { EmptyState, Loaded } from '#ui/states.tsx';
import type { BankQuestion } from '../schemas.ts';
import { BankBrowser, type BankFilter } from './BankBrowser.tsx';
import { BulkActions } from './BulkActions.tsx';
import { EditQuestionDialog } from './EditQuestionDialog.tsx';
import { createQuestion } from './queries.ts';
import type { QuestionBody } from './question-values.ts';
import { QuestionForm } from './QuestionForm.tsx';
import { Reports } from './Reports.tsx';

const ImportDialog = lazy(() => import('./import/ImportDialog.tsx'));

async function download(filter: BankFilter, format: string): Promise<void> {
  const response = await send('GET /api/admin/questions/export', { query: { ...filter, format } });
  saveFile(await response.blob(), `${filter.folderId}-questions.${format}`);
}

function ExportButtons({ filter }: { filter: BankFilter }): ReactNode {
  return (
    <div className="flex flex-wrap">
      {['gift', 'csv'].map((format) => (
        <Button
          key={format}
          variant="quiet"
          onClick={() => void attempt(download(filter, format), { failed: ['Export Failed'] })}
        >
          <Download /> Export {format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}

export default function BankPanel(): ReactNode {
  const folders = useQuery(adminFoldersQuery);
  const [chosenFolder, setChosenFolder] = useState<string>();
  const [selected, setSelected] = useState<number[]>([]);
  const [dialog, setDialog] = useState<'add' | 'import' | BankQuestion>();
  const close = (): void => setDialog(undefined);
  const folderId = chosenFolder ?? folders.data?.[0]?.folderId ?? '';

  async function add(body: QuestionBody): Promise<void> {
    await createQuestion({ body: { ...body, folderId } });
    close();
    notify('Success', 'Question added successfully');
  }

  return (
    <Section
      title="Question Bank"
      description="Each course has one bank, on which its tests, exam templates and practice all draw."
      actions={
        <>
          <Button disabled={!folderId} onClick={() => setDialog('import')}>
            <Upload /> Import
          </Button>
          <Button variant="primary" disabled={!folderId} onClick={() => setDialog('add')}>
            <Plus /> New Question
          </Button>
        </>
      }
    >
      <Reports onEdit={setDialog} />
      <Loaded
        query={folders}
        failure="Failed to fetch folders"
        empty={<EmptyState title="No courses yet">Create one in the Folders tab.</EmptyState>}
      >
        {() => (
          <>
            <FilterBar>
              <SelectFilter
                label="Course"
                className="sm:max-w-xs"
                value={folderId}
                onChange={(value) => {
                  setChosenFolder(value);
                  setSelected([]);
                }}
              >
                <FolderOptions />
              </SelectFilter>
            </FilterBar>
            <BankBrowser
              key={folderId}
              scope={{ folderId }}
              selected={selected}
              onSelect={setSelected}
              onEdit={setDialog}
              empty={
                <EmptyState title="No questions in this course yet">
                  Write one, or import GIFT, Aiken, Moodle XML, CSV or XLSX.
                </EmptyState>
              }
              tools={(filter) =>
                selected.length > 0 ? (
                  <BulkActions folderId={folderId} ids={selected} onDone={() => setSelected([])} />
                ) : (
                  <ExportButtons filter={filter} />
                )
              }
            />
          </>
        )}
      </Loaded>
      {dialog === 'add' && (
        <Dialog size="wide" title="New Question" onClose={close}>
          <QuestionForm folderId={folderId} onSave={add} onCancel={close} />
        </Dialog>
      )}
      {dialog === 'import' && (
        <OnDemand>
          <ImportDialog folderId={folderId} onClose={close} />
        </OnDemand>
      )}
      {typeof dialog === 'object' && <EditQuestionDialog question={dialog} onClose={close} />}
    </Section>
  );
}
