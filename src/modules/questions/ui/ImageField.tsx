import { useId, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { api } from '#client/api.ts';
import { messageOf } from '#client/error-wording.ts';
import { Button } from '#ui/Button.tsx';
import { TextField } from '#ui/fields.tsx';
import { useBusy } from '#ui/use-busy.ts';
import { IMAGE_TYPES, LIMITS } from '../draft.ts';
import type { QuestionValues } from './question-values.ts';

const TOO_LARGE = `The image is larger than ${LIMITS.imageMegabytes} MB.`;

export function ImageField(): ReactNode {
  const [busy, start] = useBusy();
  const [fault, setFault] = useState<string>();
  const { field, fieldState } = useController<QuestionValues, 'image'>({
    name: 'image',
    rules: { validate: () => !busy || 'Wait for the image to finish uploading' },
  });
  const { value: image, onChange } = field;
  const id = useId();

  async function upload(file: File): Promise<void> {
    const isTooLarge = file.size > LIMITS.imageMegabytes * 1024 * 1024;
    setFault(isTooLarge ? TOO_LARGE : undefined);
    if (isTooLarge) return;
    await api('POST /api/admin/questions/images', { form: { file } }).then(
      onChange,
      (error: unknown) => setFault(messageOf(error)),
    );
  }

  if (image) {
    return (
      <div className="space-y-3">
        <div className="flex flex-wrap items-start gap-3">
          <img
            src={image.imageUrl ?? undefined}
            alt="The image of this question"
            className="max-h-40 max-w-full rounded border"
          />
          <Button onClick={() => onChange(null)}>Remove Image</Button>
        </div>
        <TextField
          name="imageAlt"
          label="Image description *"
          hint="Read aloud to students who cannot see the image."
          maxLength={500}
          rules={{
            validate: (text: string, values) =>
              !values.image || text.trim() !== '' || 'Describe the image',
          }}
        />
      </div>
    );
  }
  return (
    <div>
      <label htmlFor={id} className="label">
        Image
      </label>
      <input
        id={id}
        type="file"
        accept={IMAGE_TYPES.join()}
        aria-describedby={`${id}-notes`}
        className="input"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) start(() => upload(file));
          target.value = '';
        }}
      />
      <div id={`${id}-notes`} role="status" className="mt-1 text-sm">
        <p className="font-semibold text-danger">{fault ?? fieldState.error?.message}</p>
        <p className="text-ink-muted">
          {busy ? 'Uploading…' : `PNG, JPEG, WebP or GIF, up to ${LIMITS.imageMegabytes} MB.`}
        </p>
      </div>
    </div>
  );
}
