import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { SuggestField } from '#ui/fields.tsx';
import { LIMITS } from '../draft.ts';
import { topicsQuery } from './queries.ts';

/** Offers the course's topics, and takes a new name too. */
export function TopicField({ folderId, hint }: { folderId: string; hint?: string }): ReactNode {
  const topics = useQuery(topicsQuery, { query: { folderId } }).data;
  return (
    <SuggestField
      name="topic"
      label="Topic"
      hint={hint}
      maxLength={LIMITS.topic}
      suggestions={topics?.map(({ name }) => name)}
    />
  );
}
