import { z } from 'zod';
import { timestamp } from '#contract/fields.ts';

/** A file or video as it is listed in one course. */
export const resource = z.object({
  /** Of the listing: deleting by it leaves the file in its other courses. */
  id: z.int(),
  /** Of the file or video itself, the same in every course. Progress and text hang on this one. */
  resourceId: z.int(),
  /** The course's folder id. */
  category: z.string(),
  orderIndex: z.int(),
  name: z.string(),
  description: z.string(),
  fileType: z.enum(['pdf', 'pptx', 'docx', 'video', 'other']),
  filename: z.string(),
  originalName: z.string().nullable(),
  contentType: z.string().nullable(),
  /** In bytes. */
  fileSize: z.int().nullable(),
  duration: z.string().nullable(),
  /** Set for a linked video, which has no stored file. */
  videoUrl: z.string().nullable(),
  thumbnailUrl: z.string().nullable(),
  createdAt: timestamp,
});

export type Resource = z.output<typeof resource>;
