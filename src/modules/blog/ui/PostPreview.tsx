import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { renderMarkdown } from '../markdown.ts';
import type { Draft } from './draft.ts';

/** Made by the same code as the published page, which escapes all that was typed. */
export function PostPreview(): ReactNode {
  const [title, excerpt, typed] = useWatch<Draft, ['title', 'excerpt', 'content']>({
    name: ['title', 'excerpt', 'content'],
  });
  const content = useDeferredValue(typed);
  const body = useMemo(
    () => ({
      __html: renderMarkdown(content, (name) => ({ src: `/api/admin/blog-images/${name}` })).html,
    }),
    [content],
  );
  return (
    <section
      aria-label="Preview"
      tabIndex={0}
      className="card min-w-0 sm:p-8 lg:sticky lg:top-0 lg:max-h-[calc(100dvh-12rem)] lg:overflow-y-auto"
    >
      <p className="eyebrow">Preview</p>
      <p dir="auto" className="mt-3 font-serif text-4xl leading-tight font-semibold tracking-tight">
        {title || 'Untitled'}
      </p>
      <p dir="auto" className="lead mt-3">
        {excerpt}
      </p>
      <div className="article mt-6 border-t pt-6" dangerouslySetInnerHTML={body} />
    </section>
  );
}
