// The editor's values, and the copy of them that outlives a reload or a login that ends.
import { readStored, removeStoredUnder, writeStored } from '#client/storage.ts';
import { CATEGORIES, DEFAULT_READ_TIME } from '../post-rules.ts';
import type { Post } from '../schemas.ts';

export type Draft = Pick<
  Post,
  'title' | 'slug' | 'excerpt' | 'content' | 'category' | 'readTime' | 'featured' | 'published'
> &
  Record<'tags' | 'metaTitle' | 'metaDescription' | 'keywords' | 'ogImage', string>;

export function draftOf(post: Partial<Post> = {}): Draft {
  return {
    title: post.title ?? '',
    slug: post.slug ?? '',
    excerpt: post.excerpt ?? '',
    content: post.content ?? '',
    category: post.category ?? CATEGORIES[0],
    tags: post.tags?.join(', ') ?? '',
    readTime: post.readTime ?? DEFAULT_READ_TIME,
    featured: post.featured ?? false,
    published: post.published ?? true,
    metaTitle: post.metaTitle ?? '',
    metaDescription: post.metaDescription ?? '',
    keywords: post.keywords ?? '',
    ogImage: post.ogImage ?? '',
  };
}

const PREFIX = 'blog_draft:';

function keyOf(postId: number | undefined): string {
  return `${PREFIX}${postId ?? 'new'}`;
}

export function keptDraft(postId: number | undefined): Partial<Draft> | null {
  return readStored(keyOf(postId)) as Partial<Draft> | null;
}

/** Null forgets it. */
export function keepDraft(postId: number | undefined, draft: Draft | null): void {
  writeStored(keyOf(postId), draft);
}

export function forgetDrafts(): void {
  removeStoredUnder(PREFIX);
}
