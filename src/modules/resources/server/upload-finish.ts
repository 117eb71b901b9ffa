import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { listings, resourcePages, resources, uploads } from '#db/schema/resources.ts';
import { refuseUnknownCourses } from '#modules/courses/server/unknown-courses.ts';
import { requestExtraction } from '#modules/search/server/request-extraction.ts';
import { forgetCopiesOf } from '#modules/viewing/server/stamping/expiry.ts';
import type { Call } from '#server/call.ts';
import { db, transaction } from '#server/database.ts';
import { conflict } from '#server/errors.ts';
import type { Handler } from '#server/pipeline.ts';
import { discardFiles } from '#server/storage/discard.ts';
import { putObject } from '#server/storage/objects.ts';
import type { completeUpload, replaceResourceFile, uploadInOneCall } from '../contract.ts';
import { refuseWrongContent } from './content.ts';
import { addResource, lockListing } from './listings.ts';
import { findManaged, type ManagedResource } from './read-resources.ts';
import { acceptFile, columnsOf, newFileKey } from './stored-files.ts';
import { claimUpload } from './upload-check.ts';

async function startReading(resource: ManagedResource, call?: Call): Promise<void> {
  if (resource.textStatus === 'pending') await requestExtraction(resource.resourceId, call);
}

export const listUpload: Handler<typeof completeUpload> = async ({ params, body, call }) => {
  await refuseUnknownCourses(db(), body.categories, 'categories');
  const { resourceId, isRepeat } = await claimUpload(params.uploadId, (tx, file) =>
    addResource(tx, { ...body, ...file }),
  );
  const resource = await findManaged(db(), eq(resources.id, resourceId));
  if (!isRepeat) await startReading(resource, call);
  return resource;
};

export const replaceFile: Handler<typeof replaceResourceFile> = async ({ params, body, call }) => {
  const itsListing = eq(listings.id, params.id);
  const before = await findManaged(db(), itsListing);
  if (before.objectKey === null)
    throw conflict('A linked video has no file. Edit its address instead.');

  const { resourceId, isRepeat } = await claimUpload(body.uploadId, async (tx, file) => {
    const { resources: stored } = await lockListing(tx, params.id);
    // Links to it keep working, unless its extension would then mislead.
    const filename = file.contentType === stored.contentType ? stored.filename : file.filename;
    await tx
      .update(resources)
      .set({ ...file, filename, textProblem: null, stampProblem: null })
      .where(eq(resources.id, stored.id));
    await tx.delete(resourcePages).where(eq(resourcePages.resourceId, stored.id));
    await discardFiles(tx, [stored.objectKey]);
    return stored.id;
  });
  if (resourceId !== before.resourceId) throw conflict('That upload belongs to another resource.');

  const resource = await findManaged(db(), itsListing);
  if (!isRepeat) await startReading(resource, call);
  // On a repeat too, in case this is the step that failed.
  await forgetCopiesOf([resourceId]);
  return resource;
};

interface NewFile {
  file: File;
  name: string;
  description?: string;
  categories: string[];
}

/** Checks, stores and lists a file that the server already holds. */
export async function storeFile(
  { file, ...details }: NewFile,
  call?: Call,
): Promise<ManagedResource> {
  const accepted = acceptFile(file.name, file.size, 'file');
  const bytes = await file.bytes();
  await refuseWrongContent(accepted.format, bytes);
  await refuseUnknownCourses(db(), details.categories, 'categories');

  // Recorded as an upload first, so that the daily job finds the bytes if listing them fails.
  const { originalName, size, format } = accepted;
  const id = randomUUID();
  const objectKey = newFileKey(id);
  await db()
    .insert(uploads)
    .values({ id, originalName, size, contentType: format.contentType, objectKey });
  await putObject(objectKey, bytes, format.contentType);
  const resource = await transaction(async (tx) => {
    const resourceId = await addResource(tx, { ...details, ...columnsOf(accepted, objectKey) });
    await tx.delete(uploads).where(eq(uploads.id, id));
    return findManaged(tx, eq(resources.id, resourceId));
  });
  await startReading(resource, call);
  return resource;
}

export const receiveFile: Handler<typeof uploadInOneCall> = ({ form, call }) =>
  storeFile(form, call);
