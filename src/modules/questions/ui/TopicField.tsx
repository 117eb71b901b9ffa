import { useId, type ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { TextField } from '#ui/fields.tsx';
import { LIMITS } from '../draft.ts';
import { topicsQuery } from './queries.ts';

/** Offers the course's topics, and takes a new name too. */
export function TopicField({ folderId, hint }: { folderId: string; hint?: string }): ReactNode {
  const topics = useQuery(topicsQuery, { query: { folderId } }).data;
  const list = useId();
  return (
    <div>
      <TextField
        name="topic"
        label="Topic"
        hint={hint}
        list={list}
        autoComplete="off"
        maxLength={LIMITS.topic}
      />
      <datalist id={list}>
        {topics?.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </div>
  );
}
