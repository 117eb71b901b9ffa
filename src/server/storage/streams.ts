import type { Readable } from 'node:stream';
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { unlessMissing, withBucket } from './client.ts';

/** Stores a stream of any length, a few parts at a time. A failure leaves no object. */
export async function putStream(Key: string, Body: Readable, ContentType?: string): Promise<void> {
  await withBucket((client, Bucket) =>
    new Upload({ client, params: { Bucket, Key, Body, ContentType }, queueSize: 2 }).done(),
  );
}

interface ObjectStream {
  size: number;
  contentType?: string;
  chunks: Readable;
}

export function readStream(Key: string): Promise<ObjectStream | undefined> {
  return withBucket(async (s3, Bucket) => {
    const {
      Body,
      ContentLength = 0,
      ContentType,
    } = await s3.send(new GetObjectCommand({ Bucket, Key }));
    return { size: ContentLength, contentType: ContentType, chunks: Body as Readable };
  }).catch(unlessMissing);
}
