import { EVERYONE, type Rows } from './table.ts';

// Anyone may search. What each caller is shown is tested in search/search.test.ts.
export const rows: Rows = {
  'GET /api/search': { expect: EVERYONE, request: () => ({ query: { q: 'guide' } }) },
  'GET /api/search/folder/:folderId': {
    expect: EVERYONE,
    request: ({ course }) => ({ params: { folderId: course.folderId }, query: { q: 'g' } }),
  },
  'POST /api/jobs/extract-text': { expect: 'job', request: () => ({ body: { resourceId: 1 } }) },
};
