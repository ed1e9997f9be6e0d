import type { ReactNode } from 'react';
import { api, type Output } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Time } from '#web/ui/Time.tsx';

const cancelButton = (label: string, call: () => Promise<{ message: string }>): ReactNode => (
  <Button size="sm" onClick={() => act({ call, refreshes: 'operator', failure: 'Failed to cancel it' })}>
    {label}
  </Button>
);

export function RecoveryNotices({
  transfers,
  removals,
}: Pick<Output<'GET /notices'>, 'transfers' | 'removals'>): ReactNode {
  return (
    <>
      {transfers.map(({ brand_id: brandId, brand_name, heir_name, reason, due_at }) => (
        <Banner
          key={brandId}
          tone="danger"
          title={`The operator will transfer ${brand_name} to ${heir_name}`}
          action={cancelButton('Cancel the transfer', () =>
            api('DELETE /brands/:brandId/operator-transfer', { params: { brandId } }),
          )}
        >
          On <Time value={due_at} /> they get the brand and its balance, and you leave its team. The reason:{' '}
          <bdi>{reason}</bdi>
        </Banner>
      ))}
      {removals.map(({ due_at }) => (
        <Banner
          key={due_at}
          tone="danger"
          action={cancelButton('Keep it on', () => api('DELETE /account/second-factor/removal'))}
        >
          The operator will turn off your two-step login on <Time value={due_at} />. If you did not ask for
          that, someone may be posing as you.
        </Banner>
      ))}
    </>
  );
}
