import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { useQuery } from '#client/queries.ts';
import { $session } from '#client/session.ts';
import ExamTemplates from '#modules/practice/ui/ExamTemplates.tsx';
import { notifyFailure } from '#ui/notices.ts';
import { Section } from '#ui/Section.tsx';
import { EmptyState, Loaded } from '#ui/states.tsx';
import type { Attempt } from '../schemas.ts';
import { fetchAttempt } from './attempt-calls.ts';
// Not loaded on demand: once the clock runs, nothing more should depend on the connection.
import AttemptDialog from './AttemptDialog.tsx';
import { failureWords } from './failure-words.ts';
import { PastResults } from './PastResults.tsx';
import { quizzesQuery, startQuiz } from './queries.ts';
import { QuizRow } from './QuizRow.tsx';

export default function MockTestTab({ folderId }: { folderId: string }): ReactNode {
  const studentId = useStore($session)?.studentId;
  const quizzes = useQuery(quizzesQuery, { params: { category: folderId } });
  const [attempt, setAttempt] = useState<Attempt>();
  const [starting, setStarting] = useState<number>();

  async function open(loading: Promise<Attempt>): Promise<void> {
    try {
      setAttempt(await loading);
    } catch (error) {
      notifyFailure(...failureWords(error, ['Error', 'Failed to load quiz. Please try again.']));
    }
  }

  async function start(quizId: number): Promise<void> {
    if (starting) return;
    setStarting(quizId);
    await open(startQuiz({ params: { quizId } }));
    setStarting(undefined);
  }

  const ready = quizzes.data?.filter(({ questionCount }) => questionCount > 0);
  const suggested =
    ready?.find(({ runningAttemptId }) => runningAttemptId) ??
    ready?.find(({ status }) => status !== 'passed');
  const openQuizId = attempt?.quizId;
  return (
    <div className="space-y-12">
      <Section
        title="Mock Tests"
        description="The clock starts when you do. Each answer is saved as you give it, so you can lose your connection or close the page and carry on."
      >
        <Loaded
          query={quizzes}
          failure="Failed to fetch quizzes"
          empty={
            <EmptyState title="No mock tests yet">
              Tests for this course will appear here.
            </EmptyState>
          }
        >
          {(list) => (
            <ul className="border-t">
              {list.map((quiz) => (
                <QuizRow
                  key={quiz.id}
                  quiz={quiz}
                  suggested={quiz === suggested}
                  disabled={!studentId}
                  loading={starting === quiz.id}
                  onStart={() => void start(quiz.id)}
                />
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
      {studentId && (
        <>
          <ExamTemplates folderId={folderId} />
          <PastResults
            studentId={studentId}
            folderId={folderId}
            onOpen={(id) => void open(fetchAttempt(id))}
          />
        </>
      )}
      {attempt && (
        <AttemptDialog
          key={attempt.attemptId}
          attempt={attempt}
          onClose={() => setAttempt(undefined)}
          onRetake={openQuizId ? () => void start(openQuizId) : undefined}
        />
      )}
    </div>
  );
}
