import { useStore } from '@nanostores/react';
import { lazy, type ComponentType, type ReactNode } from 'react';
import type { QueryState } from '#client/queries.ts';
import { $session } from '#client/session.ts';
import { goToLogin } from '#modules/auth/ui/navigation.ts';
import type { Resource } from '#modules/resources/schemas.ts';
import { CourseResources } from '#modules/resources/ui/CourseResources.tsx';
import { Button } from '#ui/Button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { PageTabs } from '#ui/Tabs.tsx';

/** What each tab that needs a login is given. */
export interface StudentTabProps {
  studentId: number;
  folderId: string;
}

interface StudentTab {
  value: string;
  label: string;
  Content: ComponentType<StudentTabProps>;
  toGuests: string;
}

const STUDENT_TABS: StudentTab[] = [
  {
    value: 'mock-test',
    label: 'Mock Test',
    Content: lazy(() => import('#modules/exams/ui/MockTestTab.tsx')),
    toGuests: 'Please log in to take mock tests.',
  },
  {
    value: 'fun-time',
    label: 'Fun Time',
    Content: lazy(() => import('#modules/practice/ui/FunTimeTab.tsx')),
    toGuests: 'Please log in to take quizzes and earn points.',
  },
  {
    value: 'progress',
    label: 'Progress',
    Content: lazy(() => import('#modules/practice/ui/ProgressTab.tsx')),
    toGuests: 'Please log in to track your progress.',
  },
];

const RESOURCES_LABEL = (
  <>
    <span className="max-sm:hidden">Resources</span>
    <span className="sm:hidden">Files</span>
  </>
);

export function CourseTabs({
  folderId,
  resources,
}: {
  folderId: string;
  resources: QueryState<Resource[]>;
}): ReactNode {
  const session = useStore($session);
  const logIn = (
    <Button variant="primary" onClick={goToLogin}>
      Log in
    </Button>
  );
  return (
    <PageTabs
      label="Course sections"
      tabs={[
        {
          value: 'resources',
          label: RESOURCES_LABEL,
          content: <CourseResources query={resources} />,
        },
        ...STUDENT_TABS.map(({ value, label, Content, toGuests }) => ({
          value,
          label,
          content: session ? (
            <Content studentId={session.studentId} folderId={folderId} />
          ) : (
            <EmptyState title={toGuests} action={logIn} />
          ),
        })),
      ]}
    />
  );
}
