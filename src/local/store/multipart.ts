import { randomUUID } from 'node:crypto';
import { contentTypeOf, type S3Request } from './objects.ts';
import type { Entry, Shelf } from './shelf.ts';
import { S3Error, xmlResponse } from './xml.ts';

export interface Shelves {
  objects: Shelf;
  /** An empty entry at `<upload id>/<key>` for each upload under way. */
  uploads: Shelf;
  /** At `<upload id>/<part number>`. */
  parts: Shelf;
}

const SMALLEST_PART = 5 * 1024 * 1024;

function openUpload(
  { uploads }: Shelves,
  { key, query }: S3Request,
): { id: string; marker: Entry } {
  const id = query.get('uploadId') ?? '';
  const marker = uploads.find(`${id}/${key}`);
  if (!marker) throw new S3Error(404, 'NoSuchUpload', 'The specified upload does not exist.');
  return { id, marker };
}

export async function createUpload(
  { uploads }: Shelves,
  { request, key }: S3Request,
): Promise<Response> {
  const id = randomUUID();
  await uploads.write(`${id}/${key}`, contentTypeOf(request), []);
  return xmlResponse('InitiateMultipartUploadResult', { Key: key, UploadId: id });
}

export async function uploadPart(shelves: Shelves, s3: S3Request): Promise<Response> {
  const name = `${openUpload(shelves, s3).id}/${Number(s3.query.get('partNumber'))}`;
  const { etag } = await shelves.parts.write(name, '', s3.request.body ?? []);
  return new Response(null, { headers: { ETag: etag } });
}

export async function listParts(shelves: Shelves, s3: S3Request): Promise<Response> {
  const stored = await shelves.parts.list(`${openUpload(shelves, s3).id}/`);
  const parts = stored.map(({ key, etag, size }) => ({
    PartNumber: Number(key.split('/')[1]),
    ETag: etag,
    Size: size,
  }));
  return xmlResponse('ListPartsResult', {
    IsTruncated: false,
    Part: parts.sort((a, b) => a.PartNumber - b.PartNumber),
  });
}

export async function abortUpload(shelves: Shelves, s3: S3Request): Promise<Response> {
  const { id, marker } = openUpload(shelves, s3);
  shelves.uploads.remove(marker.key);
  for (const { key } of await shelves.parts.list(`${id}/`)) shelves.parts.remove(key);
  return new Response(null, { status: 204 });
}

export async function completeUpload(shelves: Shelves, s3: S3Request): Promise<Response> {
  const named = (await s3.request.text()).split('<Part>').slice(1);
  // Nothing waits between here and the upload's end, so a second completion finds it gone.
  const { id, marker } = openUpload(shelves, s3);
  const parts = named.map((xml, index) => {
    const part = shelves.parts.find(`${id}/${Number(/<PartNumber>(\d+)/.exec(xml)?.[1])}`);
    if (!part || !xml.includes(part.etag.slice(1, -1)))
      throw new S3Error(400, 'InvalidPart', 'A part could not be found.');
    if (part.size < SMALLEST_PART && index < named.length - 1)
      throw new S3Error(400, 'EntityTooSmall', 'A part is too small.');
    return part;
  });
  const { etag } = shelves.objects.adopt(s3.key, marker.contentType, shelves.parts, parts);
  await abortUpload(shelves, s3);
  return xmlResponse('CompleteMultipartUploadResult', { Key: s3.key, ETag: etag });
}
