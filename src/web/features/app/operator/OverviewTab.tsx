import { keepPreviousData } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useMemo, type ReactNode } from 'react';
import type { Overview } from '#contracts/app/operator/business-routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { Chart } from '#web/features/support/insights/Chart.tsx';
import type { ChartData } from '#web/features/support/insights/series.ts';
import { useApi } from '#web/lib/queries.ts';
import { Stat } from '#web/ui/Card.tsx';
import { Segments } from '#web/ui/Segments.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { EndingCard } from './EndingCard.tsx';

const SPANS = [
  { value: 30, label: '30 days' },
  { value: 90, label: '90 days' },
  { value: 365, label: '1 year' },
];

const CHARTS = [
  { title: 'Top-ups', figure: 'top_ups_l', colour: 'info' },
  { title: 'Sales', figure: 'sales_l', colour: 'accent' },
] as const;

function Totals({
  top_ups_l,
  sales_l,
  balances_l,
  reversals_l,
  repayments_l,
  adjustments_l,
  trials,
  paying,
}: Overview): ReactNode {
  return (
    <section aria-label="Since the desk began" className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <Stat
        label="All top-ups"
        value={lindens(top_ups_l)}
        note={repayments_l > 0 ? `${lindens(repayments_l)} repaid since` : 'Paid at the terminal'}
      />
      <Stat
        label="All sales"
        value={lindens(sales_l)}
        note={reversals_l > 0 ? `After ${lindens(reversals_l)} reversed` : 'Plans and renewals'}
      />
      <Stat
        label="Held in balances"
        value={lindens(balances_l)}
        note={adjustments_l === 0 ? 'Not yet spent' : `With ${lindens(adjustments_l)} of adjustments`}
      />
      <Stat
        label="Trials converted"
        value={`${trials.converted} of ${trials.started}`}
        note={`Now ${paying} paying, ${trials.running} on trial`}
      />
    </section>
  );
}

function Charts({ days }: { days: Overview['by_day'] }): ReactNode {
  const charts = useMemo(
    () =>
      CHARTS.map(({ title, figure, colour }) => {
        const values = days.map((day) => day[figure]);
        const data: ChartData = {
          unit: 'lindens',
          dates: days.map(({ date }) => date),
          series: [{ label: title, shape: 'bars', colour, values }],
        };
        const sum = values.reduce((total, value) => total + value, 0);
        return { title, data, description: `${lindens(sum)} in ${plural(days.length, 'day')}` };
      }),
    [days],
  );
  return (
    <div className="grid gap-5 md:grid-cols-2">
      {charts.map((chart) => (
        <Chart
          key={chart.title}
          {...chart}
          behind={(date) => ({ to: '/operator', search: { tab: 'payments', from: date, to: date } })}
        />
      ))}
    </div>
  );
}

export function OverviewTab(): ReactNode {
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  const days = SPANS.find(({ value }) => String(value) === search.days)?.value ?? 30;
  const query = useApi(
    'GET /operator/overview',
    { query: { days } },
    { staleTime: 0, placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query} failure="Failed to load the overview">
      {(overview) => (
        <>
          <Totals {...overview} />
          <div className="flex flex-wrap items-center gap-3">
            <Segments
              label="Days shown"
              options={SPANS}
              value={days}
              onChange={(value) =>
                void navigate({ to: '/operator', search: { tab: 'overview', days: String(value) } })
              }
            />
            <p className="text-xs text-muted">Days are in UTC.</p>
          </div>
          <Charts days={overview.by_day} />
          <EndingCard {...overview} />
        </>
      )}
    </Loaded>
  );
}
