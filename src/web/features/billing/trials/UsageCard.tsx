import type { ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { Card } from '#web/ui/Card.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useLimitations } from './api.ts';

interface GaugeProps {
  label: string;
  used: number;
  max: number | null;
  /** Whether running out is a reason to worry. */
  warns?: boolean;
  children: ReactNode;
}

function Gauge({ label, used, max, warns, children }: GaugeProps): ReactNode {
  const fraction = max ? used / max : 0;
  const worry = fraction >= 1 ? 'danger' : 'warning';
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <p className="flex justify-between gap-3">
        <span className="font-medium">{label}</span>
        <span className="text-muted tabular-nums">
          {max === null ? `${used}, no limit` : `${used} of ${formatCount(max)}`}
        </span>
      </p>
      <Meter label={label} fraction={fraction} tone={warns && fraction >= 0.8 ? worry : 'accent'} />
      <p className="text-xs wrap-anywhere text-muted">{children}</p>
    </div>
  );
}

export function UsageCard({
  subscription: { covered_brands, brand_count },
}: {
  subscription: SubscriptionDetail;
}): ReactNode {
  const names = covered_brands.map(({ name }) => name).join(', ');
  return (
    <Card title="Usage" description={brand_count > 1 && 'Shared by all the brands on this plan.'}>
      <Loaded
        query={useLimitations()}
        failure="Failed to load usage information"
        skeleton={<Skeleton rows={1} />}
      >
        {({ limitations, usage, resets_at }) => (
          <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
            <Gauge label="Tickets" used={usage.ticketsUsed} max={limitations.maxTickets} warns>
              {resets_at ? (
                <>
                  This month. The count starts again on <Time value={resets_at} as="date" />.
                </>
              ) : (
                'For the whole trial.'
              )}
            </Gauge>
            <Gauge label="Brands" used={usage.brandsCreated} max={limitations.maxBrands}>
              {covered_brands.length < brand_count ? `${names} and more` : names}
            </Gauge>
          </div>
        )}
      </Loaded>
    </Card>
  );
}
