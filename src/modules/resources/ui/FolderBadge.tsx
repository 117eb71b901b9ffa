import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { adminFoldersQuery } from '#modules/courses/ui/queries.ts';

export function FolderBadge({ folderId }: { folderId: string }): ReactNode {
  const folder = useQuery(adminFoldersQuery).data?.find((one) => one.folderId === folderId);
  return (
    <bdi className="badge tone-neutral block max-w-56 truncate">
      {folder?.folderName ?? folderId}
    </bdi>
  );
}
