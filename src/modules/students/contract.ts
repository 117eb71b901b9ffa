export * from './accounts.contract.ts';
export * from './dashboard.contract.ts';
export * from './enrollments.contract.ts';
export * from './groups.contract.ts';
export * from './invitations.contract.ts';
