import * as z from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { folderId, success, timestamp } from '#contract/fields.ts';
import { password, studentParams, timeZone, totpOffer, totpProof } from './schemas.ts';

const courseParams = studentParams.extend({ folderId });
const confirmation = z.object({ currentPassword: password });
const newBackupCodes = success.extend({ backupCodes: z.array(z.string()) });

export const getOwnAccount = endpoint({
  route: 'GET /api/student/:studentId/account',
  summary: "Read a student's own settings, exam dates and devices",
  access: 'student',
  params: studentParams,
  response: z.object({
    username: z.string(),
    timeZone: z.string().nullable(),
    twoFactorEnabled: z.boolean(),
    backupCodesLeft: z.int(),
    examDates: z.array(
      z.object({ folderId: z.string(), folderName: z.string(), examDate: z.string().nullable() }),
    ),
    devices: z.array(
      z.object({
        deviceId: z.string(),
        name: z.string(),
        lastIp: z.string().nullable(),
        lastSeenAt: timestamp,
        isCurrent: z.boolean(),
        isSignedIn: z.boolean(),
      }),
    ),
  }),
});

export const setOwnTimeZone = endpoint({
  route: 'PATCH /api/student/:studentId/account',
  summary: 'Set the time zone in which streaks are counted',
  access: 'student',
  params: studentParams,
  body: z.object({ timeZone }),
  response: success,
});

export const setOwnExamDate = endpoint({
  route: 'PUT /api/student/:studentId/exam-dates/:folderId',
  summary: 'Set or remove the date of the exam that a course leads to',
  access: 'student',
  params: courseParams,
  body: z.object({
    examDate: z.iso
      .date('Must be a date such as 2027-01-31')
      .startsWith('20', 'Must be between 2000 and 2099')
      .nullable(),
  }),
  response: success,
});

export const changeOwnPassword = endpoint({
  route: 'POST /api/student/:studentId/change-password',
  summary: 'Change the password, end every other login and replace this one',
  access: 'student',
  params: studentParams,
  body: confirmation.extend({ newPassword: password }),
  response: success.extend({ sessionId: z.string() }),
});

export const setUpTwoFactor = endpoint({
  route: 'POST /api/student/:studentId/2fa/setup',
  summary: 'Make an authenticator secret and its QR code',
  access: 'student',
  params: studentParams,
  response: totpOffer,
});

export const enableTwoFactor = endpoint({
  route: 'POST /api/student/:studentId/2fa/enable',
  summary: 'Turn 2FA on and make backup codes',
  access: 'student',
  params: studentParams,
  body: totpProof,
  response: newBackupCodes,
});

export const disableTwoFactor = endpoint({
  route: 'POST /api/student/:studentId/2fa/disable',
  summary: 'Turn 2FA off',
  access: 'student',
  params: studentParams,
  body: confirmation,
  response: success,
});

export const renewBackupCodes = endpoint({
  route: 'POST /api/student/:studentId/2fa/backup-codes',
  summary: 'Replace all backup codes',
  access: 'student',
  params: studentParams,
  body: confirmation,
  response: newBackupCodes,
});

export const signOutDevice = endpoint({
  route: 'DELETE /api/student/:studentId/devices/:deviceId',
  summary: "End a device's logins and forget the device",
  access: 'student',
  params: studentParams.extend({ deviceId: z.uuid() }),
  response: success,
});

export const getDeviceSwaps = endpoint({
  route: 'GET /api/student/:studentId/device-swaps/:folderId',
  summary: 'Tell whether a course may be moved to this device',
  access: 'student',
  params: courseParams,
  response: z.object({ swapsLeft: z.int(), resumesAttempt: z.boolean() }),
});

export const swapDevice = endpoint({
  route: 'POST /api/student/:studentId/device-swaps/:folderId',
  summary: "Give this device another device's place in a course",
  access: 'student',
  params: courseParams,
  response: success,
});
