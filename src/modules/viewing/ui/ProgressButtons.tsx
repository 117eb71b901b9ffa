import { Bookmark, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { IconButton } from '#ui/Button.tsx';
import { withNotice } from '#ui/with-notice.ts';
import { progressQuery, saveMarks, useIsStudent } from './queries.ts';
import type { Viewable } from './viewable.ts';

/** A student's bookmark and 'done' toggles. Guests and the admin get nothing. */
export function ProgressButtons({ resource }: { resource: Viewable }): ReactNode {
  const { category: folderId, resourceId } = resource;
  const isStudent = useIsStudent();
  const { data } = useQuery(progressQuery, isStudent ? { params: { folderId } } : null);
  if (!isStudent) return null;

  const { bookmarked = false, done = false } =
    data?.find((entry) => entry.resourceId === resourceId) ?? {};
  const save = (body: { bookmarked: boolean } | { done: boolean }): void => {
    void withNotice(saveMarks({ params: { folderId, resourceId }, body }), {
      failed: ['Not Saved'],
    });
  };

  return (
    <div className="flex shrink-0">
      <IconButton
        label="Bookmark"
        aria-pressed={bookmarked}
        onClick={() => save({ bookmarked: !bookmarked })}
      >
        <Bookmark className={bookmarked ? 'fill-current' : ''} />
      </IconButton>
      <IconButton label="Mark as done" aria-pressed={done} onClick={() => save({ done: !done })}>
        <CircleCheck className={done ? 'fill-current [&>path]:stroke-surface-raised' : ''} />
      </IconButton>
    </div>
  );
}
