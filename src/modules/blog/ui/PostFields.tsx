import { useId, type ReactNode } from 'react';
import { useFormContext, useWatch, type RegisterOptions } from 'react-hook-form';
import {
  CheckboxField,
  notBlank,
  NumberField,
  SelectField,
  TextAreaField,
  TextField,
} from '#ui/fields.tsx';
import { CATEGORIES, categoryLabel, LIMITS } from '../post-rules.ts';
import { slugify } from '../slug.ts';
import type { Draft } from './draft.ts';
import { ImageButton } from './ImageButton.tsx';

function atMost(label: string, value: number): RegisterOptions {
  return { maxLength: { value, message: `${label} must be at most ${value} characters` } };
}

function required(label: string, limit: number): RegisterOptions {
  return {
    ...atMost(label, limit),
    ...notBlank(`${label} is required`),
  };
}

function ContentField(): ReactNode {
  const { setValue } = useFormContext<Draft>();
  const id = useId();

  function insertImage(path: string, fileName: string): void {
    const area = document.getElementById(id)?.querySelector('textarea');
    if (!area) return;
    const description = fileName
      .replace(/\.\w+$/, '')
      .replace(/[[\]\\_`*-]+/g, ' ')
      .trim();
    area.setRangeText(
      `\n![${description}](${path})\n`,
      area.selectionEnd,
      area.selectionEnd,
      'end',
    );
    setValue('content', area.value, { shouldDirty: true });
    area.focus();
  }

  return (
    <div id={id} className="space-y-2">
      <TextAreaField
        name="content"
        label="Content *"
        rows={12}
        hint="Markdown: ## heading, - list item, [text](address), `code`, and tables. Each line is a paragraph."
        rules={required('Content', LIMITS.content)}
      />
      <ImageButton label="Insert image" onUploaded={insertImage} />
    </div>
  );
}

function SlugField(): ReactNode {
  const [slug, title] = useWatch<Draft, ['slug', 'title']>({ name: ['slug', 'title'] });
  const hint = (
    <>
      /blog/<bdi>{slugify(slug || title)}</bdi>. Leave it blank to use the title. A former address
      redirects.
    </>
  );
  return <TextField name="slug" label="Slug" hint={hint} rules={atMost('Slug', LIMITS.slug)} />;
}

export function PostFields({ savedCategory }: { savedCategory: string }): ReactNode {
  const { setValue } = useFormContext<Draft>();
  return (
    <div className="min-w-0 space-y-4">
      <TextField
        name="title"
        label="Title *"
        data-autofocus
        rules={required('Title', LIMITS.title)}
      />
      <TextAreaField
        name="excerpt"
        label="Excerpt *"
        rows={2}
        rules={required('Excerpt', LIMITS.excerpt)}
      />
      <ContentField />
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField name="category" label="Category *">
          {[...new Set([...CATEGORIES, savedCategory])].map((category) => (
            <option key={category} value={category}>
              {categoryLabel(category)}
            </option>
          ))}
        </SelectField>
        <NumberField name="readTime" label="Read Time (minutes)" min={1} max={LIMITS.readTime} />
        <CheckboxField name="published" label="Published" />
        <CheckboxField name="featured" label="Featured" />
      </div>
      <TextField name="tags" label="Tags" hint="Separate them with commas." />

      <h3 className="border-t pt-6 text-lg">Search and sharing</h3>
      <SlugField />
      <TextField
        name="metaTitle"
        label="Meta Title"
        hint="The title is used if this is blank."
        rules={atMost('Meta title', LIMITS.metaTitle)}
      />
      <TextAreaField
        name="metaDescription"
        label="Meta Description"
        rows={2}
        hint="The excerpt is used if this is blank."
        rules={atMost('Meta description', LIMITS.metaDescription)}
      />
      <TextField name="keywords" label="Keywords" rules={atMost('Keywords', LIMITS.keywords)} />
      <TextField
        name="ogImage"
        label="Open Graph Image"
        hint="Shown when the link is shared. If this is blank, one is drawn for you."
      />
      <ImageButton
        label="Upload sharing image"
        onUploaded={(path) => {
          setValue('ogImage', path, { shouldDirty: true });
        }}
      />
    </div>
  );
}
