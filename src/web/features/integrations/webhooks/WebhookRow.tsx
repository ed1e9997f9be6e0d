import { Ellipsis, KeyRound, Pencil, Power, Send, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EVENT_LABELS } from '#contracts/integrations/webhooks/events.ts';
import type { Webhook } from '#contracts/integrations/webhooks/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/ui/Menu.tsx';
import { toastError } from '#web/ui/toast.ts';
import { DeliveryLog } from './DeliveryLog.tsx';
import { KINDS } from './kinds.ts';

interface Props {
  webhook: Webhook;
  onEdit: () => void;
  onSecret: (secret: string) => void;
}

function Options({ webhook, onEdit, onSecret }: Props): ReactNode {
  const { name, enabled } = webhook;
  const params = { brandId: useBrand().id, webhookId: webhook.id };
  const change = { refreshes: 'webhooks', failure: 'Failed to change the webhook' } as const;
  const toggle = (): Promise<void> =>
    act({
      ...change,
      call: () => api('PATCH /brands/:brandId/webhooks/:webhookId', { params, body: { enabled: !enabled } }),
    });
  const replaceSecret = (): Promise<void> =>
    act({
      ...change,
      question: {
        title: 'Replace the signing secret?',
        message:
          'For a day, deliveries are signed with both the old secret and the new one. Give your receiver the new one in that time.',
        action: 'Replace',
        danger: true,
      },
      call: async () => {
        const answer = await api('POST /brands/:brandId/webhooks/:webhookId/regenerate-secret', { params });
        onSecret(answer.secret);
        return answer;
      },
    });
  const remove = (): Promise<void> =>
    act({
      ...change,
      question: {
        title: `Delete “${name}”?`,
        message: 'Its delivery log goes with it.',
        action: 'Delete',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/webhooks/:webhookId', { params }),
    });
  return (
    <Menu align="end" trigger={<IconButton icon={Ellipsis} label={`Options for ${name}`} />}>
      <MenuItem icon={Pencil} onSelect={onEdit}>
        Edit
      </MenuItem>
      <MenuItem icon={Power} onSelect={toggle}>
        Switch {enabled ? 'off' : 'on'}
      </MenuItem>
      {webhook.kind === 'signed' && (
        <MenuItem icon={KeyRound} onSelect={replaceSecret}>
          Replace secret
        </MenuItem>
      )}
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onSelect={remove}>
        Delete
      </MenuItem>
    </Menu>
  );
}

function State({ webhook }: { webhook: Webhook }): ReactNode {
  if (!webhook.enabled) return <Badge>Off</Badge>;
  return webhook.last_outcome === 'failed' ? (
    <Badge tone="danger">Failing</Badge>
  ) : (
    <Badge tone="success">On</Badge>
  );
}

export function WebhookRow(props: Props): ReactNode {
  const { webhook } = props;
  const params = { brandId: useBrand().id, webhookId: webhook.id };
  const [showsLog, setShowsLog] = useState(false);
  const { icon: Icon, label } = KINDS[webhook.kind];
  const test = (): Promise<void> =>
    api('POST /brands/:brandId/webhooks/:webhookId/test', { params }).then(
      () => setShowsLog(true),
      (error: unknown) => toastError(error, 'Failed to send the test'),
    );
  const closeLog = (): void => {
    setShowsLog(false);
    void refresh('webhooks');
  };
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2 py-3 last:pb-0">
      <div className="flex min-w-0 flex-1 basis-64 gap-3">
        <Icon className="mt-1 text-muted" />
        <div className="min-w-0 wrap-anywhere">
          <p className="flex items-center gap-2 font-medium">
            <bdi>{webhook.name}</bdi>
            <State webhook={webhook} />
          </p>
          <p className="mt-0.5 text-xs text-muted">
            {label} to {webhook.host}
          </p>
          <p className="text-xs text-muted">
            {webhook.events.map((event) => EVENT_LABELS[event]).join(', ')}
          </p>
          {webhook.off_reason && <p className="mt-1 text-xs text-warning">{webhook.off_reason}</p>}
        </div>
      </div>
      <div className="flex gap-1">
        <Button size="sm" icon={Send} disabled={!webhook.enabled} onClick={test}>
          Test
        </Button>
        <Button size="sm" variant="ghost" onClick={() => setShowsLog(true)}>
          Log
        </Button>
        <Options {...props} />
      </div>
      {showsLog && <DeliveryLog webhook={webhook} onClose={closeLog} />}
    </li>
  );
}
