import type { ReactNode } from 'react';
import { Badge } from '#ui/Badge.tsx';
import { formatOf, formatSize } from '../formats.ts';
import type { Resource } from '../schemas.ts';

/** The file-type badge, then a video's duration or a file's size. */
export function ResourceFacts({ resource }: { resource: Resource }): ReactNode {
  const { fileType, filename, fileSize, duration } = resource;
  const kind = fileType === 'video' ? fileType : (formatOf(filename)?.extension ?? fileType);
  const extent = duration ?? (fileSize === null ? null : formatSize(fileSize));
  return (
    <>
      <Badge tone="accent">{kind.toUpperCase()}</Badge>
      {extent && <span className="text-xs text-ink-muted tabular-nums">{extent}</span>}
    </>
  );
}
