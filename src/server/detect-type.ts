import { fileTypeFromBuffer, type FileTypeResult } from 'file-type';

/** An image's or a video's type, by its bytes. Nothing for an unknown or a damaged file. */
export function detectType(bytes: Uint8Array): Promise<FileTypeResult | undefined> {
  return fileTypeFromBuffer(bytes).catch(() => undefined);
}
