import type { ReactNode } from 'react';
import type { AssignmentMode } from '#contracts/brands/settings/ranges.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { failureToSave } from '#web/features/brands/settings/use-setting-form.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { useQueueSettings } from './api.ts';

const OUTCOMES: Record<AssignmentMode, string> = {
  fixed: 'It becomes unassigned, and the managers who are here are told.',
  round_robin: 'It goes to the next member in turn who is here.',
  shared: 'It becomes unassigned, and everyone who is here is told.',
};

export function RequeueCard(): ReactNode {
  const brandId = useBrand().id;
  const change = (requeue_when_away: boolean): Promise<void> =>
    act({
      call: () =>
        api('PATCH /brands/:brandId/queue-settings', { params: { brandId }, body: { requeue_when_away } }),
      refreshes: 'brand',
      failure: failureToSave('queue settings'),
    });
  return (
    <Card title="Handover" description="When a customer replies to someone who is away.">
      <Loaded
        query={useQueueSettings(brandId)}
        failure="Failed to load brand settings"
        skeleton={<Skeleton rows={1} />}
      >
        {({ requeue_when_away, assignment_mode }) => (
          <Switch
            label="Return the ticket to the queue"
            description={OUTCOMES[assignment_mode]}
            checked={requeue_when_away}
            onChange={change}
          />
        )}
      </Loaded>
    </Card>
  );
}
