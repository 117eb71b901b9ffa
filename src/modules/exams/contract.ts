export * from './attempts.contract.ts';
export * from './quizzes.contract.ts';
