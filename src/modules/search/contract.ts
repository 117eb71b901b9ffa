import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { folderId, id, success } from '#contract/fields.ts';
import { resource } from '#modules/resources/schemas.ts';

const typed = z.string().trim().max(200);

const results = z.array(
  resource.extend({
    folderName: z.string(),
    /** The caller cannot open its course, so only its title is given. */
    locked: z.boolean(),
    filename: z.string().nullable(),
    /** `page` is a PDF's page or a slide; other documents have no fixed pages. */
    matches: z.array(z.object({ page: z.int().nullable(), snippet: z.string() })),
  }),
);

export const searchEverywhere = endpoint({
  route: 'GET /api/search',
  summary: 'Search titles, and the text of the documents that the caller may open',
  access: 'anyone',
  query: z.object({
    q: typed.min(3, 'Please enter at least 3 characters to search.'),
    category: folderId.optional(),
  }),
  response: results,
});

export const searchCourse = endpoint({
  route: 'GET /api/search/folder/:folderId',
  summary: 'Search one course',
  access: 'anyone',
  params: z.object({ folderId }),
  query: z.object({ q: typed.min(1, 'Must not be blank') }),
  response: results,
});

export const runTextExtraction = endpoint({
  route: 'POST /api/jobs/extract-text',
  summary: "Read a document's text into the search index",
  access: 'job',
  body: z.object({ resourceId: id }),
  response: success,
});
