import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { $session } from '#client/session.ts';
import type { PlayerControls } from '#modules/exams/ui/use-player.tsx';
import { Section } from '#ui/Section.tsx';
import { Loaded, Skeleton } from '#ui/states.tsx';
import { templatesQuery } from './queries.ts';
import { Standing } from './Standing.tsx';
import { TemplateCards } from './TemplateCards.tsx';

/** The part of the Mock Test tab that draws fresh exams. A course with no exam template has none. */
export default function ExamTemplates({
  folderId,
  player,
}: {
  folderId: string;
  player: PlayerControls;
}): ReactNode {
  const session = useStore($session);
  const query = useQuery(
    templatesQuery,
    session && { query: { category: folderId, kind: 'exam' } },
  );
  if (!session || query.data?.length === 0) return null;
  return (
    <div className="space-y-8">
      <Section
        title="Fresh mock exams"
        description="Each attempt draws a new test from the bank, in the proportions of the exam's domains."
      >
        <Loaded
          query={query}
          failure="Failed to fetch templates"
          skeleton={<Skeleton count={1} className="grid md:grid-cols-2" itemClassName="h-44" />}
        >
          {(templates) => <TemplateCards templates={templates} player={player} />}
        </Loaded>
      </Section>
      <Standing studentId={session.studentId} className="md:grid-cols-3" />
    </div>
  );
}
