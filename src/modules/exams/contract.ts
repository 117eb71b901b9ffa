export * from './attempts.contract.ts';
export * from './quizzes.contract.ts';
export * from './results.contract.ts';
