// Course material, put in through the calls that the admin panel uses.
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import type { Caller } from './caller.ts';

export interface TestFile {
  filename: string;
  bytes: Uint8Array;
}

export async function put(url: string, bytes: Uint8Array, headers: Record<string, string> = {}) {
  const response = await fetch(url, { method: 'PUT', headers, body: new Uint8Array(bytes) });
  await response.arrayBuffer();
  return response.status;
}

/** Sends the bytes to the bucket, and leaves the upload to be completed. */
export async function stageUpload(admin: Caller, { filename, bytes }: TestFile) {
  const upload = await admin.ok('POST /api/admin/uploads', {
    body: { filename, size: bytes.length },
  });
  let sent = 0;
  for (const { url, size } of upload.parts ?? [{ url: upload.url!, size: bytes.length }]) {
    const status = await put(url, bytes.subarray(sent, (sent += size)), upload.headers);
    if (status !== 200) throw new Error(`The bucket answered ${status}.`);
  }
  return upload;
}

/** The resource as listed in the first of `categories`. */
export async function uploadResource(
  admin: Caller,
  {
    filename,
    bytes,
    name = filename,
    ...details
  }: TestFile & { categories: string[]; name?: string; description?: string },
) {
  const { uploadId } = await stageUpload(admin, { filename, bytes });
  return admin.ok('POST /api/admin/uploads/:uploadId/complete', {
    params: { uploadId },
    body: { name, ...details },
  });
}

/**
 * A PDF with one page for each Latin text. With `size`, it is padded to just under that many
 * bytes by a stream that no page needs.
 */
export async function makePdf(pages: string[], { size = 0 } = {}) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const text of pages) {
    pdf.addPage([595, 842]).drawText(text, { font, size: 14, x: 60, y: 760, maxWidth: 475 });
  }
  const save = () => pdf.save({ useObjectStreams: false });
  const padding = size - (await save()).length - 200;
  if (padding > 0) pdf.context.register(pdf.context.stream(new Uint8Array(padding).fill(32)));
  return new Uint8Array(await save());
}
