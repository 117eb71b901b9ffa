import { boolean, check, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, id, instant, isBetween, isNotBlank } from '../columns.ts';

export const blogPosts = pgTable(
  'blog_posts',
  {
    id: id(),
    slug: text().notNull().unique('blog_posts_slug_unique'),
    title: text().notNull(),
    excerpt: text().notNull().default(''),
    content: text().notNull(),
    category: text().notNull(),
    tags: text().array().notNull().default([]),
    readTime: integer().notNull().default(5),
    featured: boolean().notNull().default(false),
    published: boolean().notNull().default(true),
    metaTitle: text(),
    metaDescription: text(),
    keywords: text(),
    ogImage: text(),
    /** When it first left draft: the date that readers see. */
    publishedAt: instant(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (t) => [
    check('blog_posts_title_present', isNotBlank(t.title)),
    check('blog_posts_content_present', isNotBlank(t.content)),
    check('blog_posts_read_time', isBetween(t.readTime, 1, 60)),
  ],
);

/** Earlier slugs, which redirect to the post. */
export const formerSlugs = pgTable('former_slugs', {
  slug: text().primaryKey(),
  postId: integer()
    .notNull()
    .references(() => blogPosts.id, { onDelete: 'cascade' }),
});

/** An uploaded image, named after its bytes and kept in the bucket as `blog/<name>`. */
export const blogImages = pgTable('blog_images', {
  name: text().primaryKey(),
  contentType: text().notNull(),
  uploadedAt: createdAt(),
});
