import { defineQuery, defineWrite, refresh } from '#client/queries.ts';

/** Always asked again: an attempt may have run out of time, or been taken on another device. */
export const quizzesQuery = defineQuery('GET /api/quizzes/:category', { freshFor: 0 });

export const startQuiz = defineWrite('POST /api/quiz/:quizId/start', [
  'GET /api/quizzes/:category',
]);

/** For when an attempt has ended, in whatever way, or been left. */
export function refreshStandings(): void {
  refresh(
    'GET /api/quizzes/:category',
    'GET /api/student/:studentId/quiz-attempts',
    'GET /api/student/:studentId/dashboard',
    'GET /api/student-stats/:studentId',
    'GET /api/student-achievements/:studentId',
    'GET /api/quiz-templates',
    'GET /api/student/:studentId/withdrawn-attempts/:folderId',
    'GET /api/student/:studentId/review/:folderId',
    'GET /api/student/:studentId/course-progress/:folderId',
  );
}

export const ownAttemptsQuery = defineQuery('GET /api/student/:studentId/quiz-attempts', {
  freshFor: 0,
});

export const withdrawnQuery = defineQuery(
  'GET /api/student/:studentId/withdrawn-attempts/:folderId',
  {
    freshFor: 0,
  },
);
