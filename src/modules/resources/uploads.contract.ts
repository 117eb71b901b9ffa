import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { idParams, jsonText, requiredText, success, wholeNumber } from '#contract/fields.ts';
import { adminResource, categories, resourceDetails } from './schemas.ts';

const uploadReference = z.object({ uploadId: z.uuid() });

export const startUpload = endpoint({
  route: 'POST /api/admin/uploads',
  summary: 'Get the addresses to which a file is uploaded',
  access: 'admin',
  body: z.object({
    filename: requiredText(255),
    size: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    contentType: z.string().max(255).optional().describe('The extension decides the stored type'),
  }),
  response: z.object({
    uploadId: z.uuid(),
    headers: z.record(z.string(), z.string()),
    url: z.string().optional().describe('For a document: PUT it here, with the headers'),
    parts: z
      .array(z.object({ partNumber: z.int(), size: z.int(), url: z.string() }))
      .optional()
      .describe('For a video: PUT each consecutive slice to its address'),
  }),
});

export const completeUpload = endpoint({
  route: 'POST /api/admin/uploads/:uploadId/complete',
  summary: 'Check an uploaded file and list it',
  access: 'admin',
  params: uploadReference,
  body: resourceDetails.extend({ categories: jsonText(categories) }),
  response: adminResource,
});

export const cancelUpload = endpoint({
  route: 'DELETE /api/admin/uploads/:uploadId',
  summary: 'Cancel an upload',
  access: 'admin',
  params: uploadReference,
  response: success,
});

export const replaceResourceFile = endpoint({
  route: 'POST /api/admin/resources/:id/file',
  summary: 'Check an uploaded file and put it in place of a resource’s',
  access: 'admin',
  params: idParams,
  body: uploadReference,
  response: adminResource,
});

export const uploadInOneCall = endpoint({
  route: 'POST /api/admin/upload',
  summary: 'Upload and list a file of up to 4 MB',
  access: 'admin',
  form: resourceDetails.extend({ file: z.file(), categories: jsonText(categories) }),
  tooLargeAdvice: 'Use POST /api/admin/uploads, then POST /api/admin/uploads/{uploadId}/complete.',
  response: adminResource,
});
