import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { failureToSave } from '#web/features/brands/settings/use-setting-form.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { useQueueSettings } from './api.ts';

const SWITCHES = [
  {
    name: 'representatives_read_all',
    label: 'Representatives read all tickets',
    description:
      'Except the archive and the trash. They can also pass any open ticket to a colleague, or take it over.',
  },
  {
    name: 'mentions_give_access',
    label: 'A mention gives access',
    description:
      'When someone who works on a ticket mentions a colleague in a note, that colleague can read it.',
  },
] as const;

export function SharingCard(): ReactNode {
  const brandId = useBrand().id;
  const save = (name: string, on: boolean): Promise<void> =>
    act({
      call: () => api('PATCH /brands/:brandId/queue-settings', { params: { brandId }, body: { [name]: on } }),
      refreshes: 'brand',
      failure: failureToSave('sharing settings'),
    });
  return (
    <Card
      title="Sharing tickets"
      description="A representative who reads a colleague's ticket can add notes to it, but cannot answer, change, redeliver or refund."
    >
      <Loaded
        query={useQueueSettings(brandId)}
        failure="Failed to load brand settings"
        skeleton={<Skeleton rows={2} />}
      >
        {(settings) =>
          SWITCHES.map(({ name, ...words }) => (
            <Switch key={name} {...words} checked={settings[name]} onChange={(on) => save(name, on)} />
          ))
        }
      </Loaded>
    </Card>
  );
}
