// The editor's values, and the copy of them that outlives a reload or a login that ends.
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

function keyOf(postId: number | undefined): string {
  return `blog_draft:${postId ?? 'new'}`;
}

export function keptDraft(postId: number | undefined): Partial<Draft> | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(postId)) ?? 'null') as Partial<Draft> | null;
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function keepDraft(postId: number | undefined, draft: Draft | null): void {
  try {
    if (draft) localStorage.setItem(keyOf(postId), JSON.stringify(draft));
    else localStorage.removeItem(keyOf(postId));
  } catch (error) {
    console.warn('The unsaved post could not be kept in this browser.', error);
  }
}
