import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatCount, plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Stat } from '#web/ui/Card.tsx';

/** It shows nothing for a period with no redelivery. */
export function RedeliveryFigures({ period }: { period: { days: number; tz: string } }): ReactNode {
  const { data } = useApi(
    'GET /brands/:brandId/insights/redeliveries',
    { params: { brandId: useBrand().id }, query: period },
    { placeholderData: keepPreviousData },
  );
  if (!data || data.self_service + data.by_team === 0) return null;
  return (
    <div className="grid grid-cols-2 gap-3">
      <Stat
        label="Self-service redeliveries"
        value={formatCount(data.self_service)}
        note={`By ${plural(data.self_service_customers, 'customer')}, with no ticket`}
      />
      <Stat label="Redeliveries by the team" value={formatCount(data.by_team)} note="Offered from a ticket" />
    </div>
  );
}
