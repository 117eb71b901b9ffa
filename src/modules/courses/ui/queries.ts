import { defineQuery, defineWrite } from '#client/queries.ts';
import type { Answer, ReadRoute } from '#client/routes.ts';
import { MINUTE } from '#contract/durations.ts';

export type OfferedFolder = Answer<'GET /api/folders'>[number];
export type AdminFolder = Answer<'GET /api/admin/folders'>[number];

const LIFETIMES = { freshFor: 10 * MINUTE, keepFor: 30 * MINUTE };

export const foldersQuery = defineQuery('GET /api/folders', LIFETIMES);
export const adminFoldersQuery = defineQuery('GET /api/admin/folders', LIFETIMES);

const FOLDER_LISTS: ReadRoute[] = ['GET /api/folders', 'GET /api/admin/folders'];

export const folderContentsQuery = defineQuery('GET /api/admin/folders/:id/contents', { freshFor: 0, keepFor: 0 });

export const createFolder = defineWrite('POST /api/admin/folders', FOLDER_LISTS);
export const updateFolder = defineWrite('PUT /api/admin/folders/:id', FOLDER_LISTS);
export const deleteFolder = defineWrite('DELETE /api/admin/folders/:id', [
  ...FOLDER_LISTS,
  'GET /api/admin/resources',
  'GET /api/admin/videos',
  'GET /api/admin/quizzes',
  'GET /api/admin/topics',
]);
export const clearDevicePlaces = defineWrite('DELETE /api/admin/password-usage/:folderId', []);
