import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { estimates, type StoredEstimate } from '#db/schema/practice.ts';
import { db } from '#server/database.ts';
import type { Domain } from '../bank.ts';
import { assessor, type FullMock } from '../readiness.ts';
import { loadDomains, loadFullMock } from './bank.ts';
import { inBatches, loadFirstAnswers, STUDENTS_AT_ONCE } from './history.ts';
import type { Member } from './roster.ts';

const NOTHING_KNOWN: StoredEstimate = { answered: 0, forecast: null, domains: [] };

interface Estimated {
  domains: Domain[];
  passMark: number;
  members: (Member & { estimate: StoredEstimate; outOfDate: boolean })[];
}

function fingerprintOf(domains: Domain[], { length }: FullMock): string {
  const hash = createHash('sha256').update(String(length));
  for (const { topicId, weight, questions } of domains) {
    hash.update(JSON.stringify([topicId, weight, questions.map(({ id }) => id)]));
    for (const { chances } of questions) hash.update(chances);
  }
  return hash.digest('base64url').slice(0, 16);
}

/** Brings up to `limit` members' estimates up to date: first those with new results. */
export async function withEstimates(
  folderId: string,
  roster: Member[],
  limit: number,
): Promise<Estimated> {
  const [domains, mock] = await Promise.all([loadDomains(folderId), loadFullMock(folderId)]);
  const bank = fingerprintOf(domains, mock);
  const basisOf = ({ results }: Member): string => `${results ?? ''} ${bank}`;
  const hasNewResults = ({ basis, results }: Member): boolean => basis?.split(' ')[0] !== results;
  const isStale = (member: Member): boolean =>
    member.results !== null && member.basis !== basisOf(member);

  const chosen = roster
    .filter(isStale)
    .sort((a, b) => Number(hasNewResults(b)) - Number(hasNewResults(a)))
    .slice(0, limit)
    // In one order, so that two calls at once cannot deadlock.
    .sort((a, b) => a.studentId - b.studentId);
  const renewed = new Map<number, StoredEstimate>();
  let assess: ReturnType<typeof assessor> | undefined;

  for (const batch of inBatches(chosen, STUDENTS_AT_ONCE)) {
    const assessOne = (assess ??= assessor(domains, mock));
    const answers = await loadFirstAnswers(
      folderId,
      batch.map(({ studentId }) => studentId),
    );
    const rows = batch.map((member) => {
      const {
        answered,
        forecast,
        domains: strengths,
      } = assessOne(answers.get(member.studentId) ?? new Map());
      const estimate = {
        answered,
        forecast,
        domains: strengths.map(({ topicId, score }) => ({ topicId, score })),
      };
      renewed.set(member.studentId, estimate);
      return { folderId, studentId: member.studentId, basis: basisOf(member), estimate };
    });
    await db()
      .insert(estimates)
      .values(rows)
      .onConflictDoUpdate({
        target: [estimates.folderId, estimates.studentId],
        set: { basis: sql`excluded.basis`, estimate: sql`excluded.estimate` },
      });
  }

  const members = roster.map((member) => ({
    ...member,
    estimate: renewed.get(member.studentId) ?? member.estimate ?? NOTHING_KNOWN,
    outOfDate: isStale(member) && !renewed.has(member.studentId),
  }));
  return { domains, passMark: mock.passMark, members };
}
