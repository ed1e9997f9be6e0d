import { keepPreviousData } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_INSIGHT_PERIOD, INSIGHT_PERIODS } from '#contracts/support/insights/periods.ts';
import type { Insights } from '#contracts/support/insights/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { RedeliveryFigures } from '#web/features/commerce/redelivery/RedeliveryFigures.tsx';
import { ByProduct } from '#web/features/commerce/sales/ByProduct.tsx';
import { CoveredDays } from '#web/features/support/insights/Behind.tsx';
import { ByAgent, ByStars, ByTag } from '#web/features/support/insights/Breakdowns.tsx';
import { HelpCentreFigures } from '#web/features/support/insights/HelpCentreFigures.tsx';
import { BusyHours } from '#web/features/support/insights/BusyHours.tsx';
import { Totals } from '#web/features/support/insights/Totals.tsx';
import { Trends } from '#web/features/support/insights/Trends.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch, Search } from '#web/lib/screens.ts';
import { Segments } from '#web/ui/Segments.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';

const INSIGHTS = 'GET /brands/:brandId/insights';
const PERIODS = INSIGHT_PERIODS.map((days) => ({ value: Number(days), label: `${days} days` }));

function periodOf(search: Search): { days: number; tz: string } {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  return {
    days: INSIGHT_PERIODS.find((days) => String(days) === search.days) ?? DEFAULT_INSIGHT_PERIOD,
    // A browser that cannot tell its zone names none, or this one.
    tz: zone && zone !== 'Etc/Unknown' ? zone : 'UTC',
  };
}

export const prefetch: Prefetch = ({ params, search }) =>
  prefetchApi(INSIGHTS, { params, query: { ...periodOf(search), with: 'comparison' } });

function Report({ insights }: { insights: Insights }): ReactNode {
  const { totals, days } = insights;
  if (totals.created + totals.resolved + totals.backlog + totals.ratings === 0) {
    return (
      <EmptyState icon={ChartColumn} title={`No tickets in the last ${days} days`}>
        Figures appear here as customers write and your team answers.
      </EmptyState>
    );
  }
  return (
    <>
      <Totals insights={insights} />
      <Trends days={insights.by_day} />
      <BusyHours counts={insights.by_hour ?? []} />
      <ByAgent agents={insights.by_agent} />
      <div className="grid gap-5 lg:grid-cols-3">
        <ByTag tags={insights.by_tag} />
        <ByStars counts={insights.by_stars} total={totals.ratings} />
      </div>
    </>
  );
}

export default function InsightsPage(): ReactNode {
  const navigate = useNavigate();
  const period = periodOf(useSearch({ strict: false }));
  const query = useApi(
    INSIGHTS,
    { params: { brandId: useBrand().id }, query: { ...period, with: 'comparison' } },
    { placeholderData: keepPreviousData },
  );
  const covered = { from: query.data?.by_day[0]?.date, to: query.data?.by_day.at(-1)?.date, tz: period.tz };
  const choose = (days: number): void =>
    void navigate({ to: '.', search: { days: String(days) }, replace: true });
  return (
    <BrandPage
      help="insights"
      title="Insights"
      description={`Compared with the ${period.days} days before. Days follow your time zone, ${period.tz.replaceAll('_', ' ')}.`}
      width="wide"
      actions={<Segments label="Period" options={PERIODS} value={period.days} onChange={choose} />}
    >
      <CoveredDays value={covered}>
        <Loaded query={query} failure="Failed to load the insights" skeleton={<Skeleton rows={8} />}>
          {(insights) => <Report insights={insights} />}
        </Loaded>
        <RedeliveryFigures period={period} />
        <ByProduct period={period} />
      </CoveredDays>
      <HelpCentreFigures days={period.days} />
    </BrandPage>
  );
}
