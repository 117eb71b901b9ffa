import { defineQuery, defineWrite } from '#client/queries.ts';
import type { ReadRoute } from '#client/routes.ts';

const CHANGED: ReadRoute[] = ['GET /api/admin/blog-posts', 'GET /api/admin/site/status'];

export const postsQuery = defineQuery('GET /api/admin/blog-posts');
export const createPost = defineWrite('POST /api/admin/blog-posts', CHANGED);
export const updatePost = defineWrite('PUT /api/admin/blog-posts/:id', CHANGED);
export const deletePost = defineWrite('DELETE /api/admin/blog-posts/:id', CHANGED);
export const toggleFeatured = defineWrite(
  'POST /api/admin/blog-posts/:id/toggle-featured',
  CHANGED,
);
