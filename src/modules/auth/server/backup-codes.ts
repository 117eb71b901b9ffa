import { randomInt } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { backupCodes } from '#db/schema/auth.ts';
import { db, type Database } from '#server/database.ts';
import { hashPassword, verifyPassword } from '#server/passwords.ts';

const CODE_COUNT = 8;
const HALF = 5;
/** No 0, 1, i, l or o, which are misread on paper. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

function randomHalf(): string {
  return Array.from({ length: HALF }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

function bare(code: string): string {
  return code.toLowerCase().replace(/[\s-]/g, '');
}

/** At 49 bits a code could be found from a fast hash, so it is hashed like a password. */
export async function makeBackupCodes(): Promise<{ codes: string[]; hashes: string[] }> {
  const codes = Array.from({ length: CODE_COUNT }, () => `${randomHalf()}-${randomHalf()}`);
  return { codes, hashes: await Promise.all(codes.map((code) => hashPassword(bare(code)))) };
}

export async function storeBackupCodes(
  tx: Database,
  studentId: number,
  hashes: string[],
): Promise<void> {
  await tx.delete(backupCodes).where(eq(backupCodes.studentId, studentId));
  await tx.insert(backupCodes).values(hashes.map((codeHash) => ({ studentId, codeHash })));
}

/** The stored hash of this code, if it is one of the student's. */
export async function findBackupCode(
  studentId: number,
  typed: string,
): Promise<string | undefined> {
  const code = bare(typed);
  if (code.length !== 2 * HALF) return undefined;
  const stored = await db().select().from(backupCodes).where(eq(backupCodes.studentId, studentId));
  const matches = await Promise.all(stored.map(({ codeHash }) => verifyPassword(code, codeHash)));
  return stored[matches.indexOf(true)]?.codeHash;
}

/** True for one caller only. */
export async function spendBackupCode(studentId: number, codeHash: string): Promise<boolean> {
  const spent = await db()
    .delete(backupCodes)
    .where(and(eq(backupCodes.studentId, studentId), eq(backupCodes.codeHash, codeHash)))
    .returning();
  return spent.length > 0;
}
