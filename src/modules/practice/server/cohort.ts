import { eq } from 'drizzle-orm';
import { after, DAY } from '#contract/durations.ts';
import { attempts } from '#db/schema/exams.ts';
import { gradeOverdue } from '#modules/exams/server/overdue.ts';
import type { Handler, Input, Result } from '#server/pipeline.ts';
import { csvResponse } from '#server/tables/write-csv.ts';
import type { Domain } from '../bank.ts';
import type { exportCohort, getCohortSummary, listCohort } from '../contract.ts';
import { sum } from '../model/curves.ts';
import { QUIET_AFTER_DAYS, verdictOn } from '../thresholds.ts';
import { withEstimates } from './estimates.ts';
import { loadRoster } from './roster.ts';

/** The most students whom one call estimates afresh. The next call, or the night's job, goes on. */
const ESTIMATES_PER_CALL = 200;

type Row = Result<typeof listCohort>['items'][number] & { email: string | null };

async function readCohort(
  folderId: string,
  { cohort, show }: Partial<Input<typeof exportCohort>['query']>,
  now: Date,
): Promise<{ rows: Row[]; domains: Domain[]; passMark: number }> {
  await gradeOverdue(now, eq(attempts.folderId, folderId));
  const roster = await loadRoster(folderId, now, cohort);
  const { members, domains, passMark } = await withEstimates(folderId, roster, ESTIMATES_PER_CALL);
  const quietSince = after(now, -QUIET_AFTER_DAYS * DAY);

  const rows = members.map(({ estimate, ...member }) => ({
    ...member,
    ...estimate,
    domains: domains.map(({ topicId }) => ({
      topicId,
      score: estimate.domains.find((domain) => domain.topicId === topicId)?.score ?? null,
    })),
    verdict: verdictOn(estimate.forecast, passMark),
    quiet: [member.lastActiveAt, member.enrolledAt].every((time) => !time || time < quietSince),
  }));
  const shown = rows.filter(
    ({ verdict, quiet }) => !show || (show === 'quiet' ? quiet : verdict === 'ready'),
  );
  return { rows: shown, domains, passMark };
}

export const summariseCohort: Handler<typeof getCohortSummary> = async ({
  params,
  query,
  call,
}) => {
  const { rows, domains, passMark } = await readCohort(params.folderId, query, call.now);
  return {
    students: rows.length,
    ready: rows.filter(({ verdict }) => verdict === 'ready').length,
    quiet: rows.filter(({ quiet }) => quiet).length,
    outOfDate: rows.filter(({ outOfDate }) => outOfDate).length,
    passMark,
    domains: domains.map(({ topicId, name }, index) => {
      const scores = rows.flatMap((row) => row.domains[index]?.score ?? []);
      return {
        topicId,
        name,
        score: scores.length > 0 ? Math.round(sum(scores) / scores.length) : null,
      };
    }),
  };
};

export const pageOfCohort: Handler<typeof listCohort> = async ({ params, query, call }) => {
  const { rows } = await readCohort(params.folderId, query, call.now);
  const { cursor: start = 0, limit } = query;
  const end = start + limit;
  return {
    items: rows.slice(start, end),
    total: rows.length,
    nextCursor: end < rows.length ? end : undefined,
  };
};

export const cohortAsCsv: Handler<typeof exportCohort> = async ({ params, query, call }) => {
  const { rows, domains, passMark } = await readCohort(params.folderId, query, call.now);
  const columns: [header: string, cell: (row: Row) => string | number | null | undefined][] = [
    ['Username', (row) => row.username],
    ['Name', (row) => row.fullName],
    ['Email', (row) => row.email],
    ['Cohort', (row) => row.cohort],
    ['Exam date', (row) => row.examDate],
    ['Last active', (row) => row.lastActiveAt?.toISOString()],
    ['Quiet', (row) => (row.quiet ? 'yes' : 'no')],
    ['First answers', (row) => row.answered],
    ['Forecast', (row) => row.forecast?.score],
    ['Low', (row) => row.forecast?.low],
    ['High', (row) => row.forecast?.high],
    ['Pass mark', () => passMark],
    ['Verdict', (row) => row.verdict.replace('_', ' ')],
    ['Up to date', (row) => (row.outOfDate ? 'no' : 'yes')],
  ];
  return csvResponse(`readiness-${params.folderId}.csv`, [
    [...columns.map(([header]) => header), ...domains.map(({ name }) => name)],
    ...rows.map((row) => [
      ...columns.map(([, cell]) => cell(row) ?? ''),
      ...row.domains.map(({ score }) => score ?? ''),
    ]),
  ]);
};
