import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api, type Output } from '#web/lib/api.ts';
import { apiQuery, optimistically, useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

const SETTINGS = 'GET /brands/:brandId/channel-settings';
type Settings = Output<typeof SETTINGS>;

const SWITCHES: { name: keyof Settings; label: string; description: string }[] = [
  {
    name: 'im_tickets_enabled',
    label: 'IMs open tickets',
    description:
      "So do notecards. It needs the store's avatar, below. While this is off, the avatar answers with a link to your portal.",
  },
  {
    name: 'web_sign_in_enabled',
    label: 'Sign-in from the web',
    description:
      'Anyone can write a ticket on your portal, and confirm it with a code that is sent to their avatar.',
  },
];

export function ChannelsCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const query = useApi(SETTINGS, { params });
  const save = (body: Partial<Settings>): void => {
    optimistically(
      apiQuery(SETTINGS, { params }),
      (settings) => ({ ...settings, ...body }),
      () => api('PATCH /brands/:brandId/channel-settings', { params, body }),
    ).then(
      ({ message }) => toast(message),
      (error: unknown) => toastError(error, 'Failed to save the channel settings.'),
    );
  };
  return (
    <Card
      title="Channels"
      description="Your kiosk and HUD always bring tickets. These let customers write without them."
    >
      <Loaded query={query} failure="Failed to load the channel settings." skeleton={<Skeleton rows={2} />}>
        {(settings) =>
          SWITCHES.map(({ name, ...words }) => (
            <Switch key={name} {...words} checked={settings[name]} onChange={(on) => save({ [name]: on })} />
          ))
        }
      </Loaded>
    </Card>
  );
}
