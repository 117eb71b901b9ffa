import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { adminFoldersQuery } from './queries.ts';

/** An `<option>` for each course, for the admin's selects. Each value is a folder id. */
export function FolderOptions(): ReactNode {
  return useQuery(adminFoldersQuery).data?.map(({ folderId, folderName }) => (
    <option key={folderId} value={folderId}>
      {folderName}
    </option>
  ));
}
