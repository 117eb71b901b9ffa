import { createPost, png, uploadImage } from '#tests/support/blog.ts';
import { ADMIN_ONLY, EVERYONE, type Rows, type World } from './table.ts';

const body = {
  title: 'A title',
  slug: '',
  excerpt: 'An excerpt',
  content: 'Some text.',
  category: 'news',
  tags: 'one, two',
  readTime: 5,
  featured: false,
  published: true,
  metaTitle: '',
  metaDescription: '',
  keywords: '',
  ogImage: '',
};

const aPost = async ({ admin }: World) => ({ params: { id: (await createPost(admin)).id } });

export const rows: Rows = {
  'GET /api/blog/posts': { expect: EVERYONE },
  'GET /api/admin/blog-posts': { expect: ADMIN_ONLY },
  'POST /api/admin/blog-posts': { expect: ADMIN_ONLY, request: () => ({ body }) },
  'PUT /api/admin/blog-posts/:id': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ ...(await aPost(world)), body }),
  },
  'DELETE /api/admin/blog-posts/:id': { expect: ADMIN_ONLY, request: aPost },
  'POST /api/admin/blog-posts/:id/toggle-featured': { expect: ADMIN_ONLY, request: aPost },
  'POST /api/admin/blog-images': {
    expect: ADMIN_ONLY,
    request: async () => ({ form: { file: new File([await png()], 'figure.png') } }),
  },
  'GET /api/admin/blog-images/:name': {
    expect: ADMIN_ONLY,
    request: async ({ admin }) => ({ params: { name: (await uploadImage(admin)).name } }),
  },
};
