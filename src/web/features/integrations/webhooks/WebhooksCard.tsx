import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Webhook } from '#contracts/integrations/webhooks/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { SecretDialog } from './SecretDialog.tsx';
import { WebhookDialog } from './WebhookDialog.tsx';
import { WebhookRow } from './WebhookRow.tsx';

export function WebhooksCard(): ReactNode {
  const query = useApi('GET /brands/:brandId/webhooks', { params: { brandId: useBrand().id } });
  const [editing, setEditing] = useState<{ webhook?: Webhook }>();
  const [secret, setSecret] = useState<string>();
  return (
    <Card
      title="Discord Alerts and Webhooks"
      action={
        <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
          Add Webhook
        </Button>
      }
    >
      <p className="-mt-3 text-muted">
        Hear of tickets in Discord, or send them to a server of your own. Notes and internal replies are never
        sent.
      </p>
      <Loaded query={query} failure="Failed to load the webhooks" skeleton={<Skeleton rows={2} />}>
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <p className="border-t pt-4 text-muted">
              None yet. Add one to have new tickets posted in a channel.
            </p>
          ) : (
            <ul className="divide-y border-t">
              {webhooks.map((webhook) => (
                <WebhookRow
                  key={webhook.id}
                  webhook={webhook}
                  onEdit={() => setEditing({ webhook })}
                  onSecret={setSecret}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && <WebhookDialog {...editing} onSecret={setSecret} onClose={() => setEditing(undefined)} />}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </Card>
  );
}
