import { Readable } from 'node:stream';
import type { Entry, Shelf } from './shelf.ts';
import { S3Error, xmlResponse } from './xml.ts';

export interface S3Request {
  request: Request;
  key: string;
  query: URLSearchParams;
}

export function contentTypeOf(request: Request): string {
  return request.headers.get('content-type') ?? 'application/octet-stream';
}

function existing(objects: Shelf, key: string): Entry {
  const entry = objects.find(key);
  if (!entry) throw new S3Error(404, 'NoSuchKey', 'The specified key does not exist.');
  return entry;
}

function requestedRange(
  header: string | null,
  size: number,
): { start: number; end: number } | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!from && !to) return undefined;
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(Number(to), size - 1) : size - 1;
  if (start > end) throw new S3Error(416, 'InvalidRange', 'The requested range is not satisfiable');
  return { start, end };
}

export function getObject(objects: Shelf, { request, key, query }: S3Request): Response {
  const entry = existing(objects, key);
  const range = requestedRange(request.headers.get('range'), entry.size);
  const headers = new Headers({
    'Accept-Ranges': 'bytes',
    'Content-Length': String(range ? range.end - range.start + 1 : entry.size),
    'Content-Type': entry.contentType,
    ETag: entry.etag,
    'Last-Modified': new Date(entry.modifiedAt).toUTCString(),
    'X-Content-Type-Options': 'nosniff',
  });
  if (range) headers.set('Content-Range', `bytes ${range.start}-${range.end}/${entry.size}`);
  for (const name of ['content-type', 'content-disposition', 'cache-control']) {
    const override = query.get(`response-${name}`);
    if (override) headers.set(name, override);
  }
  const body =
    request.method === 'HEAD'
      ? null
      : (Readable.toWeb(
          Readable.from(objects.read(entry, range), { objectMode: false }),
        ) as ReadableStream);
  return new Response(body, { status: range ? 206 : 200, headers });
}

export async function putObject(objects: Shelf, { request, key }: S3Request): Promise<Response> {
  const copySource = request.headers.get('x-amz-copy-source');
  if (copySource === null) {
    const { etag } = await objects.write(key, contentTypeOf(request), request.body ?? []);
    return new Response(null, { headers: { ETag: etag } });
  }
  const source = existing(objects, decodeURIComponent(copySource).replace(/^\/?[^/]+\//, ''));
  const copy = await objects.write(key, source.contentType, objects.read(source));
  return xmlResponse('CopyObjectResult', { ETag: copy.etag, LastModified: copy.modifiedAt });
}

export async function listObjects(objects: Shelf, { query }: S3Request): Promise<Response> {
  const entries = await objects.list(query.get('prefix') ?? '');
  return xmlResponse('ListBucketResult', {
    IsTruncated: false,
    KeyCount: entries.length,
    Contents: entries.map(({ key, size, etag, modifiedAt }) => ({
      Key: key,
      Size: size,
      ETag: etag,
      LastModified: modifiedAt,
    })),
  });
}
