import { eq } from 'drizzle-orm';
import { uploads } from '#db/schema/resources.ts';
import { db, transaction, type Database } from '#server/database.ts';
import { found, HttpError, invalid } from '#server/errors.ts';
import { unlessMissing } from '#server/storage/client.ts';
import { discardFiles, emptyDiscarded } from '#server/storage/discard.ts';
import { joinParts } from '#server/storage/multipart.ts';
import { copyObject, objectSize, readObject } from '#server/storage/objects.ts';
import { dropUnfinishedUpload } from './abandoned-uploads.ts';
import { lengthToCheck, refuseWrongContent } from './content.ts';
import { acceptFile, columnsOf, newFileKey, type FileColumns } from './stored-files.ts';

type Upload = typeof uploads.$inferSelect;

async function findUpload(database: Database, id: string): Promise<Upload> {
  return found(
    await database.select().from(uploads).where(eq(uploads.id, id)).for('update'),
    'That upload',
  );
}

/** Puts the bytes under a key that no presigned address can write to. */
async function seal({ id, objectKey, multipartId, size }: Upload): Promise<string> {
  if (multipartId) {
    await joinParts({ key: objectKey, multipartId, size });
    return objectKey;
  }
  const key = newFileKey(id);
  await copyObject(objectKey, key).catch(unlessMissing);
  return key;
}

/** Nothing, if the bytes are not there. A file that is not what it claimed to be is removed. */
async function sealAndCheck(upload: Upload): Promise<FileColumns | undefined> {
  const file = acceptFile(upload.originalName, upload.size, 'file');
  const key = await seal(upload);
  const size = await objectSize(key);
  if (size === undefined) return undefined;
  try {
    if (size !== file.size) {
      throw invalid(
        `The file has ${size} bytes, not the ${file.size} that were announced.`,
        'file',
      );
    }
    const bytes = await readObject(key, lengthToCheck(file.format));
    await refuseWrongContent(file.format, bytes ?? new Uint8Array());
  } catch (error) {
    if (error instanceof HttpError && error.status === 400) await dropUnfinishedUpload(upload.id);
    throw error;
  }
  return columnsOf(file, key);
}

/**
 * Checks an upload and gives the file to `use`, which answers with the id of the resource that now
 * has it. However often and however concurrently this is called, one `use` is committed.
 */
export async function claimUpload(
  uploadId: string,
  use: (tx: Database, file: FileColumns) => Promise<number>,
): Promise<{ resourceId: number; isRepeat: boolean }> {
  const upload = await findUpload(db(), uploadId);
  if (upload.resourceId !== null) return { resourceId: upload.resourceId, isRepeat: true };
  const file = await sealAndCheck(upload);
  const wasCopied = upload.multipartId === null;

  const claim = await transaction(async (tx) => {
    const { resourceId: claimedBy } = await findUpload(tx, uploadId);
    if (claimedBy !== null) {
      if (file && wasCopied) await discardFiles(tx, [file.objectKey]);
      return { resourceId: claimedBy, isRepeat: true };
    }
    if (!file)
      throw new HttpError(409, 'upload_incomplete', 'The file has not all been uploaded yet.');
    const resourceId = await use(tx, file);
    await tx.update(uploads).set({ resourceId }).where(eq(uploads.id, uploadId));
    if (wasCopied) await discardFiles(tx, [upload.objectKey]);
    return { resourceId, isRepeat: false };
  });
  await emptyDiscarded();
  return claim;
}
