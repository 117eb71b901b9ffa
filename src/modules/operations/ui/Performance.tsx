import type { ReactNode } from 'react';
import { usePagedQuery, useQuery } from '#client/queries.ts';
import type { Answer } from '#client/routes.ts';
import { counted, formatDateTime } from '#ui/format.ts';
import { Pager } from '#ui/Pager.tsx';
import { Section } from '#ui/Section.tsx';
import { Loaded, Skeleton } from '#ui/states.tsx';
import { Stats } from '#ui/Stats.tsx';
import { Table } from '#ui/Table.tsx';
import { failedCallsQuery, metricsQuery } from './queries.ts';

type Metrics = Answer<'GET /api/admin/metrics/latest'>;

const FIGURES = [
  ['cpu', 'CPU Usage', '%'],
  ['memory', 'Memory Usage', '%'],
  ['response_time', 'Response Time', ' ms'],
  ['response_time_p95', 'Slowest 5% From', ' ms'],
  ['errors', 'Failed Calls', ''],
] as const;

function Figures({ metrics }: { metrics: Metrics }): ReactNode {
  const values = new Map(metrics.map(({ metricType, value }) => [metricType, value]));
  const items = FIGURES.map(([type, label, unit]) => {
    const value = values.get(type);
    return {
      label,
      value:
        value === undefined ? (
          <span className="font-sans text-base font-normal">Not measured yet</span>
        ) : (
          `${Math.round(value)}${unit}`
        ),
    };
  });
  return (
    <>
      <Stats items={items} />
      <p className="mt-2 max-w-prose text-sm text-ink-muted">
        From {counted(values.get('samples') ?? 0, 'sampled call')}. CPU is the share of a call spent
        computing, memory is the peak share of what a function may use, and response time is the
        median.
      </p>
    </>
  );
}

function FailedCalls(): ReactNode {
  const failures = usePagedQuery(failedCallsQuery, {}, 10);
  return (
    <Loaded query={failures} failure="The failed calls could not be read" skeleton={null}>
      {(rows) =>
        rows.length > 0 && (
          <div className="mt-6">
            <Table
              caption="Failed calls"
              rows={rows}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: 'Failed at',
                  className: 'whitespace-nowrap',
                  cell: ({ createdAt }) => formatDateTime(createdAt),
                },
                { header: 'Call', className: 'whitespace-nowrap', cell: ({ route }) => route },
                { header: 'Status', cell: ({ status }) => status },
                {
                  header: 'Reference in the log',
                  className: 'whitespace-nowrap',
                  cell: ({ requestId }) => <code className="text-xs">{requestId}</code>,
                },
              ]}
            />
            <Pager paging={failures.paging} label="Pages of failed calls" />
          </div>
        )
      }
    </Loaded>
  );
}

export function Performance({ ready }: { ready: boolean }): ReactNode {
  return (
    <Section
      title="Performance Metrics"
      description="Measured inside the functions over the last 24 hours. Time on the network is not included."
    >
      <Loaded
        query={useQuery(metricsQuery, ready ? {} : null)}
        failure="The measurements could not be read"
        skeleton={<Skeleton count={1} itemClassName="h-32" />}
      >
        {(metrics) => <Figures metrics={metrics} />}
      </Loaded>
      <FailedCalls />
    </Section>
  );
}
