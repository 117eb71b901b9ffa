import { useEffect, useState, type ReactNode } from 'react';
import { useForm, useFormState, type UseFormReturn } from 'react-hook-form';
import { Callout } from '#ui/Callout.tsx';
import { ConfirmDialog } from '#ui/ConfirmDialog.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify, notifyFailure } from '#ui/notices.ts';
import type { Post } from '../schemas.ts';
import { draftOf, keepDraft, keptDraft, type Draft } from './draft.ts';
import { PostFields } from './PostFields.tsx';
import { PostPreview } from './PostPreview.tsx';
import { createPost, updatePost } from './queries.ts';

/** Keeps a copy of each change in the browser, and has it ask before the page is left. */
function useUnsavedGuard(
  form: UseFormReturn<Draft>,
  postId: number | undefined,
  unsaved: boolean,
): void {
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values, name }) => {
          if (name) keepDraft(postId, values);
        },
      }),
    [form, postId],
  );
  useEffect(() => {
    if (!unsaved) return;
    const ask = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
    };
    addEventListener('beforeunload', ask);
    return () => {
      removeEventListener('beforeunload', ask);
    };
  }, [unsaved]);
}

export default function PostEditor({
  post,
  onClose,
}: {
  post?: Post;
  onClose: () => void;
}): ReactNode {
  const saved = draftOf(post);
  const [restored] = useState(() => keptDraft(post?.id));
  const form = useForm<Draft>({ defaultValues: { ...saved, ...restored } });
  const unsaved = useFormState({ control: form.control }).isDirty || restored !== null;
  const [leaving, setLeaving] = useState(false);
  useUnsavedGuard(form, post?.id, unsaved);

  function finish(): void {
    keepDraft(post?.id, null);
    onClose();
  }

  function leave(): void {
    if (unsaved) setLeaving(true);
    else finish();
  }

  async function save(body: Draft): Promise<void> {
    await (post ? updatePost({ params: { id: post.id }, body }) : createPost({ body }));
    finish();
    notify(`Blog post ${post ? 'updated' : 'created'} successfully`);
  }

  function explainFaults(): void {
    const { title, content } = form.getValues();
    if (!title.trim() || !content.trim()) notifyFailure('Title and content are required.');
  }

  return (
    <Dialog title={post ? 'Edit Blog Post' : 'Create Blog Post'} size="full" onClose={leave}>
      <Form
        form={form}
        onSubmit={save}
        onInvalid={explainFaults}
        failed={[`Failed to ${post ? 'update' : 'create'} blog post`]}
        className="flex min-h-0 grow flex-col"
      >
        <div className="relative grow scroll-py-24 overflow-y-auto p-4 sm:p-6">
          <div className="mx-auto grid max-w-7xl items-start gap-x-8 gap-y-5 lg:grid-cols-2">
            {restored && (
              <div className="lg:col-span-2">
                <Callout tone="warning">
                  Your unsaved text from last time is back. Cancel to discard it.
                </Callout>
              </div>
            )}
            <PostFields savedCategory={saved.category} />
            <PostPreview />
          </div>
        </div>
        <div className="border-t bg-surface-raised px-4 pt-1 pb-3 sm:px-6">
          <FormActions onCancel={leave} busy="Saving…">
            {post ? 'Update Post' : 'Create Post'}
          </FormActions>
        </div>
      </Form>
      {leaving && (
        <ConfirmDialog
          title="Discard your changes?"
          confirmLabel="Discard"
          cancelLabel="Keep editing"
          onConfirm={finish}
          onClose={() => {
            setLeaving(false);
          }}
        >
          <p>What you have typed since the last save will be lost.</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
