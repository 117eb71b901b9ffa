import { and, desc, eq, exists, gt, or, sql, type SQL } from 'drizzle-orm';
import { backupCodes, devices, studentSessions } from '#db/schema/auth.ts';
import { folders } from '#db/schema/courses.ts';
import { enrollments, examDates, students } from '#db/schema/students.ts';
import { db, transaction } from '#server/database.ts';
import { found } from '#server/errors.ts';
import { isOpenToAll } from '#server/guards/course.ts';
import type { Handler } from '#server/pipeline.ts';
import type { getOwnAccount, setOwnExamDate, setOwnTimeZone, signOutDevice } from '../contract.ts';
import { deviceName } from '../device-name.ts';
import { recordAccountEvent } from './account-events.ts';

const DEVICES_SHOWN = 50;

/** A condition on `folders`: the free courses, and those in which the student has been enrolled. */
function isStudiedBy(studentId: number): SQL | undefined {
  const enrollment = db()
    .select({ id: enrollments.id })
    .from(enrollments)
    .where(and(eq(enrollments.studentId, studentId), eq(enrollments.folderId, folders.folderId)));
  return or(isOpenToAll, exists(enrollment));
}

function hasLiveLogin(now: Date): SQL<boolean> {
  const login = db()
    .select({ studentId: studentSessions.studentId })
    .from(studentSessions)
    .where(
      and(
        eq(studentSessions.studentId, devices.studentId),
        eq(studentSessions.deviceId, devices.deviceId),
        eq(studentSessions.mfaPending, false),
        gt(studentSessions.expiresAt, now),
      ),
    );
  return sql<boolean>`${exists(login)}`;
}

export const readAccount: Handler<typeof getOwnAccount> = async ({ call, student }) => {
  const { id, username, timeZone, deviceId } = student;
  const [[account], backupCodesLeft, dates, seen] = await Promise.all([
    db().select({ totpSecret: students.totpSecret }).from(students).where(eq(students.id, id)),
    db().$count(backupCodes, eq(backupCodes.studentId, id)),
    db()
      .select({
        folderId: folders.folderId,
        folderName: folders.folderName,
        examDate: examDates.examDate,
      })
      .from(folders)
      .leftJoin(
        examDates,
        and(eq(examDates.folderId, folders.folderId), eq(examDates.studentId, id)),
      )
      .where(isStudiedBy(id))
      .orderBy(eq(folders.priceMinor, 0), folders.folderName),
    db()
      .select({ device: devices, isSignedIn: hasLiveLogin(call.now) })
      .from(devices)
      .where(eq(devices.studentId, id))
      .orderBy(desc(eq(devices.deviceId, deviceId)), desc(devices.lastSeenAt))
      .limit(DEVICES_SHOWN),
  ]);
  return {
    username,
    timeZone,
    twoFactorEnabled: account?.totpSecret != null,
    backupCodesLeft,
    examDates: dates,
    devices: seen.map(({ device, isSignedIn }) => ({
      ...device,
      name: deviceName(device.userAgent),
      isCurrent: device.deviceId === deviceId,
      isSignedIn,
    })),
  };
};

export const saveTimeZone: Handler<typeof setOwnTimeZone> = async ({ student, body }) => {
  await db().update(students).set({ timeZone: body.timeZone }).where(eq(students.id, student.id));
  return { success: true };
};

export const saveExamDate: Handler<typeof setOwnExamDate> = async ({
  params: { studentId, folderId },
  body: { examDate },
}) => {
  const course = await db()
    .select({ folderId: folders.folderId })
    .from(folders)
    .where(and(eq(folders.folderId, folderId), isStudiedBy(studentId)));
  found(course, 'That course of yours');
  if (examDate) {
    await db()
      .insert(examDates)
      .values({ studentId, folderId, examDate })
      .onConflictDoUpdate({ target: [examDates.studentId, examDates.folderId], set: { examDate } });
  } else {
    await db()
      .delete(examDates)
      .where(and(eq(examDates.studentId, studentId), eq(examDates.folderId, folderId)));
  }
  return { success: true };
};

/** The device keeps its places in courses, or signing out would be a swap with no limit. */
export const forgetDevice: Handler<typeof signOutDevice> = ({
  call,
  params: { studentId, deviceId },
}) =>
  transaction(async (tx) => {
    const forgotten = await tx
      .delete(devices)
      .where(and(eq(devices.studentId, studentId), eq(devices.deviceId, deviceId)))
      .returning();
    const detail = deviceName(found(forgotten, 'That device').userAgent);
    await tx
      .delete(studentSessions)
      .where(and(eq(studentSessions.studentId, studentId), eq(studentSessions.deviceId, deviceId)));
    await recordAccountEvent(call, { eventType: 'device_signed_out', studentId, detail }, tx);
    return { success: true };
  });
