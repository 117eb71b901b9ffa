import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Bar } from '#ui/Bar.tsx';
import { Button } from '#ui/Button.tsx';
import { formatSize } from '../../formats.ts';
import { $uploads, cancelUpload, retryUpload, type Upload } from './queue.ts';

function describe({ state, sent, file }: Upload): string {
  if (state === 'waiting') return 'Waiting…';
  if (state === 'checking') return 'Checking the file…';
  return `Uploading… ${formatSize(sent)} of ${formatSize(file.size)}`;
}

function UploadRow({ upload }: { upload: Upload }): ReactNode {
  const { file, state, sent, problem } = upload;
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 px-4 py-3 text-sm">
      <div className="min-w-0 grow basis-56">
        <p className="font-semibold">
          <bdi>{file.name}</bdi>
        </p>
        {state === 'failed' ? (
          <p className="text-danger">{problem}</p>
        ) : (
          <>
            <Bar
              label={file.name}
              percent={Math.floor((100 * sent) / (file.size || 1))}
              className="my-1.5 h-1.5"
            />
            <p className="text-xs text-ink-muted tabular-nums">{describe(upload)}</p>
          </>
        )}
      </div>
      <div className="flex gap-2">
        {state === 'failed' && <Button onClick={() => retryUpload(upload)}>Retry</Button>}
        <Button
          variant="quiet"
          disabled={state === 'checking'}
          onClick={() => cancelUpload(upload)}
        >
          {state === 'failed' ? 'Discard' : 'Cancel'}
        </Button>
      </div>
    </li>
  );
}

export function UploadQueue(): ReactNode {
  const uploads = useStore($uploads);
  if (uploads.length === 0) return null;
  return (
    <ul aria-label="Uploads" className="my-4 divide-y rounded border bg-surface-raised">
      {uploads.map((upload) => (
        <UploadRow key={upload.key} upload={upload} />
      ))}
    </ul>
  );
}
