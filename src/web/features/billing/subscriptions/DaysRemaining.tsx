import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Stat } from '#web/ui/Card.tsx';

export function DaysRemaining(): ReactNode {
  const { data } = useApi('GET /brands/:brandId/subscription', { params: { brandId: useBrand().id } });
  const note = data && (data.tier_name ?? (data.ends_at ? 'Free trial' : 'No plan'));
  return (
    <Stat label="Days Remaining" value={data?.is_vip ? '∞' : (data?.days_remaining ?? '–')} note={note} />
  );
}
