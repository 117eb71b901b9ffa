import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { SelectFilter } from '#ui/filters.tsx';
import { cohortsQuery } from './queries.ts';

export function CohortFilter(props: {
  value: string;
  onChange: (cohort: string) => void;
}): ReactNode {
  const cohorts = useQuery(cohortsQuery).data;
  return (
    <SelectFilter label="Cohort" {...props}>
      <option value="">All cohorts</option>
      {cohorts?.map(({ name }) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </SelectFilter>
  );
}
