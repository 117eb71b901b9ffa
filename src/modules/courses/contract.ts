import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import {
  folderId,
  httpsAddress,
  idParams,
  orBlank,
  plainText,
  requiredText,
  success,
  timestamp,
  wholeNumber,
} from '#contract/fields.ts';
import { FOLDER_ICONS, ICON_COLORS } from './appearance.ts';
import { parsePrice, PRICE_RULE } from './pricing.ts';
import { folder } from './schemas.ts';

const price = z
  .union([z.string().max(20), z.number(), z.null()], { error: PRICE_RULE })
  .transform((given) => parsePrice(String(given ?? '')))
  .pipe(z.number({ error: PRICE_RULE }));

/** `originalPrice` and `hasDiscount` follow from the price and the discount, so neither is read. */
const folderFields = z.object({
  folderId,
  folderName: requiredText(100),
  description: plainText(500).optional(),
  price: price.optional(),
  discountPercentage: orBlank(wholeNumber(0, 100)).optional(),
  maxDevices: wholeNumber(1, 100).optional(),
  accessDays: orBlank(wholeNumber(1, 3650)).optional(),
  externalUrl: orBlank(httpsAddress).optional(),
  watermark: z.boolean().optional(),
  folderIcon: z.enum(FOLDER_ICONS).optional(),
  iconColor: z.enum(ICON_COLORS).optional(),
  isComingSoon: z.boolean().optional(),
});

const adminFolder = folder.extend({
  externalUrl: z.string().nullable(),
  watermark: z.boolean(),
  createdAt: timestamp,
});

export const listFolders = endpoint({
  route: 'GET /api/folders',
  summary: 'List the courses, and which of them the caller may open',
  access: 'anyone',
  response: z.array(folder.extend({ hasAccess: z.boolean(), externalUrl: z.string().optional() })),
});

export const listAdminFolders = endpoint({
  route: 'GET /api/admin/folders',
  summary: 'List the courses with all their settings',
  access: 'admin',
  response: z.array(adminFolder),
});

export const createFolder = endpoint({
  route: 'POST /api/admin/folders',
  summary: 'Create a course',
  access: 'admin',
  body: folderFields,
  response: adminFolder,
});

export const updateFolder = endpoint({
  route: 'PUT /api/admin/folders/:id',
  summary: 'Change a course',
  access: 'admin',
  params: idParams,
  body: folderFields.partial(),
  response: adminFolder,
});

export const getFolderContents = endpoint({
  route: 'GET /api/admin/folders/:id/contents',
  summary: 'Count what deleting a course would remove, and what it would keep',
  access: 'admin',
  params: idParams,
  response: z.object({
    ownResources: z.int(),
    sharedResources: z.int(),
    enrollments: z.int(),
    tests: z.int(),
    templates: z.int(),
    questions: z.int(),
    results: z.int(),
  }),
});

export const deleteFolder = endpoint({
  route: 'DELETE /api/admin/folders/:id',
  summary: 'Delete a course, keeping its students’ results',
  access: 'admin',
  params: idParams,
  response: success,
});
