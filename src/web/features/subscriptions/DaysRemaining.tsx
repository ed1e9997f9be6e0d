import type { ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { Stat } from '#web/ui/Card.tsx';
import { useBrand } from '../brands/api.ts';

export function DaysRemaining(): ReactNode {
  const { data } = useApi('GET /brands/:brandId/subscription', { params: { brandId: useBrand().id } });
  return <Stat label="Days Remaining" value={data?.is_vip ? 'VIP' : (data?.days_remaining ?? '–')} />;
}
