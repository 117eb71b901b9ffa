import type { Resource } from './schemas.ts';

export const MEGABYTE = 1024 * 1024;
export const NAME_LIMIT = 200;
export const DESCRIPTION_LIMIT = 500;

const OFFICE = 'application/vnd.openxmlformats-officedocument';

const FORMATS = {
  pdf: { fileType: 'pdf', contentType: 'application/pdf' },
  doc: { fileType: 'docx', contentType: 'application/msword' },
  docx: { fileType: 'docx', contentType: `${OFFICE}.wordprocessingml.document` },
  ppt: { fileType: 'pptx', contentType: 'application/vnd.ms-powerpoint' },
  pptx: { fileType: 'pptx', contentType: `${OFFICE}.presentationml.presentation` },
  txt: { fileType: 'other', contentType: 'text/plain' },
  mp4: { fileType: 'video', contentType: 'video/mp4' },
  webm: { fileType: 'video', contentType: 'video/webm' },
} as const;

export type Extension = keyof typeof FORMATS;

export interface Format {
  extension: Extension;
  fileType: Resource['fileType'];
  contentType: string;
}

/** For a file input's `accept`. */
export const ACCEPTED = Object.keys(FORMATS)
  .map((extension) => `.${extension}`)
  .join(',');

export function withoutExtension(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

/** The extension decides. What a browser says of a file's type varies from machine to machine. */
export function formatOf(name: string): Format | undefined {
  const given = name.slice(withoutExtension(name).length + 1).toLowerCase();
  if (!Object.hasOwn(FORMATS, given)) return undefined;
  const extension = given as Extension;
  return { extension, ...FORMATS[extension] };
}

export interface Refusal {
  title: 'Invalid File Type' | 'File Too Large' | 'Empty File';
  text: string;
}

/** The file's format, or why it cannot be uploaded. The browser and the server both ask. */
export function judgeFile({ name, size }: { name: string; size: number }): Format | Refusal {
  const format = formatOf(name);
  if (!format) {
    const text =
      'Please upload PDF, DOC, DOCX, PPT, PPTX, or TXT files only. Videos may be MP4 or WebM.';
    return { title: 'Invalid File Type', text };
  }
  if (size === 0) return { title: 'Empty File', text: 'The file has nothing in it.' };
  const [limit, text] =
    format.fileType === 'video'
      ? [2048 * MEGABYTE, 'Please upload videos smaller than 2GB.']
      : [50 * MEGABYTE, 'Please upload files smaller than 50MB.'];
  return size > limit ? { title: 'File Too Large', text } : format;
}

/** `512 B`, `1.5 MB`. */
export function formatSize(bytes: number): string {
  let amount = bytes;
  for (const unit of ['B', 'KB', 'MB']) {
    if (amount < 1023.95) return `${Number(amount.toFixed(1))} ${unit}`;
    amount /= 1024;
  }
  return `${Number(amount.toFixed(1))} GB`;
}

export function hasViewer({ fileType }: Pick<Resource, 'fileType'>): boolean {
  return fileType === 'pdf' || fileType === 'video';
}
