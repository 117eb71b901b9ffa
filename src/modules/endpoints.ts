// Every declaration, for the typed browser call, the OpenAPI document and the tests.
export * from './auth/contract.ts';
export * from './backups/contract.ts';
export * from './blog/contract.ts';
export * from './contact/contract.ts';
export * from './courses/contract.ts';
export * from './exams/contract.ts';
export * from './operations/contract.ts';
export * from './practice/contract.ts';
export * from './questions/contract.ts';
export * from './resources/contract.ts';
export * from './search/contract.ts';
export * from './site/contract.ts';
export * from './students/contract.ts';
export * from './viewing/contract.ts';
