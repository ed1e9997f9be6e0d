import { Link } from '@tanstack/react-router';
import { MessageSquareText, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InworldSwitches } from '#contracts/brands/settings/routes.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically, useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toast, toastError } from '#web/ui/toast.ts';
import { useBrand } from '../brand/api.ts';
import { HudSecret } from '../brand/HudSecret.tsx';
import { failureToSave } from './use-setting-form.ts';

const SETTINGS = 'GET /brands/:brandId/inworld-notifications/settings';

const SWITCHES: { name: keyof InworldSwitches; label: string; description: string }[] = [
  {
    name: 'inworld_notifications_enabled',
    label: 'Send in-world notifications',
    description: 'Login codes and billing notices are sent either way.',
  },
  {
    name: 'inworld_im_enabled',
    label: 'Instant messages',
    description: 'For replies, status changes, invitations and team changes.',
  },
  {
    name: 'inworld_notecard_enabled',
    label: 'Notecards',
    description:
      "Allows your kiosk to give the notecards that you keep in it, and your store's avatar to write them.",
  },
];

export function InworldNotificationsCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const query = useApi(SETTINGS, { params });
  const save = (body: Partial<InworldSwitches>): void => {
    optimistically(
      apiQuery(SETTINGS, { params }),
      (switches) => ({ ...switches, ...body }),
      () => api('PUT /brands/:brandId/inworld-notifications/settings', { params, body }),
    ).then(
      ({ message }) => toast(message),
      (error: unknown) => toastError(error, failureToSave('in-world notification settings')),
    );
  };
  const templates = (
    <Link
      to="/dashboard/brands/$brandId/notification-templates"
      params={params}
      className={buttonClass({ size: 'sm' })}
    >
      <MessageSquareText />
      Manage Templates
    </Link>
  );
  return (
    <Card title="In-World Notifications" action={templates}>
      <Loaded query={query} failure="Failed to load brand settings" skeleton={<Skeleton rows={3} />}>
        {(switches) =>
          SWITCHES.map(({ name, ...words }, index) => (
            <Switch
              key={name}
              {...words}
              checked={switches[name]}
              disabled={index > 0 && !switches.inworld_notifications_enabled}
              onChange={(on) => save({ [name]: on })}
            />
          ))
        }
      </Loaded>
    </Card>
  );
}

export function HudSecretCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const regenerate = (): Promise<void> =>
    act({
      question: {
        title: 'Regenerate the HUD secret?',
        message: 'Every kiosk stops until you give it the new secret, and all customers are signed out.',
        action: 'Regenerate',
        danger: true,
      },
      call: () => api('POST /brands/:brandId/regenerate-hud-secret', { params }),
      refreshes: 'kiosks',
      failure: 'Failed to regenerate HUD secret',
    });
  return (
    <Card
      title="HUD/Kiosk Secret"
      description="It pairs a kiosk with your brand. Whoever has it can sign in as any of your customers."
      action={
        <Button size="sm" icon={RefreshCw} onClick={regenerate}>
          Regenerate
        </Button>
      }
    >
      <HudSecret />
    </Card>
  );
}
