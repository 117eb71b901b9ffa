import { eq, sql } from 'drizzle-orm';
import { blogPosts, formerSlugs } from '#db/schema/blog.ts';
import type { Database } from '#server/database.ts';
import { conflict, invalid } from '#server/errors.ts';
import { firstFree, RESERVED_SLUGS, slugify } from '../slug.ts';

/** Until the transaction ends, no other save can take a slug. Reading goes on. */
export async function lockSlugs(tx: Database): Promise<void> {
  await tx.execute(sql`lock table ${blogPosts} in share row exclusive mode`);
}

interface Wish {
  /** Blank to make one from the title. */
  slug: string;
  title: string;
  postId?: number;
}

/**
 * A slug made from the title steps around every address in use, redirects included. One that the
 * admin typed is refused if a post has it, and takes over from a redirect.
 */
export async function claimSlug(tx: Database, { slug, title, postId }: Wish): Promise<string> {
  const ofOthers = (rows: { slug: string; postId: number }[]): string[] =>
    rows.filter((row) => row.postId !== postId).map((row) => row.slug);
  const current = await tx.select({ slug: blogPosts.slug, postId: blogPosts.id }).from(blogPosts);
  const taken = [...RESERVED_SLUGS, ...ofOthers(current)];

  let claimed = slugify(slug);
  if (slug === '') {
    const redirecting = ofOthers(await tx.select().from(formerSlugs));
    claimed = firstFree(slugify(title) || 'article', new Set([...taken, ...redirecting]));
  }
  if (claimed === '') throw invalid('The slug needs at least one letter or digit.', 'slug');
  if (taken.includes(claimed)) throw conflict(`The slug "${claimed}" is already in use.`, 'slug');

  await tx.delete(formerSlugs).where(eq(formerSlugs.slug, claimed));
  return claimed;
}
