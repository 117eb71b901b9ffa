import sharp from 'sharp';
import type { Sent } from '#client/routes.ts';
import type { Caller } from './caller.ts';
import { unique } from './people.ts';

export function createPost(
  admin: Caller,
  values: Partial<Sent<'POST /api/admin/blog-posts'>['body']> = {},
) {
  const body = { title: unique('Post'), content: 'Some text.', ...values };
  return admin.ok('POST /api/admin/blog-posts', { body });
}

export async function png(width = 40, height = 20) {
  const image = sharp({ create: { width, height, channels: 3, background: 'teal' } });
  return Buffer.from(await image.png().toBuffer());
}

export async function uploadImage(admin: Caller, bytes?: Uint8Array<ArrayBuffer>) {
  const file = new File([bytes ?? (await png())], 'figure.png');
  return admin.ok('POST /api/admin/blog-images', { form: { file } });
}
