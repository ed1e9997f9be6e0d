import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EVENT_LABELS, WEBHOOK_LIMITS } from '#contracts/integrations/webhooks/events.ts';
import type { Delivery, Webhook } from '#contracts/integrations/webhooks/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge, type Tone } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

const STATES: Record<Delivery['state'], { label: string; tone: Tone }> = {
  pending: { label: 'Waiting', tone: 'info' },
  delivered: { label: 'Delivered', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
};

function Entry({ webhook, delivery }: { webhook: Webhook; delivery: Delivery }): ReactNode {
  const brandId = useBrand().id;
  const { state, ticket_id: ticketId, attempts, response_status, problem, next_attempt_at } = delivery;
  const retry = (): Promise<void> =>
    act({
      call: () =>
        api('POST /brands/:brandId/webhooks/:webhookId/deliveries/:deliveryId/retry', {
          params: { brandId, webhookId: webhook.id, deliveryId: delivery.id },
        }),
      refreshes: 'webhooks',
      failure: 'Failed to retry the delivery',
    });
  return (
    <li className="flex items-start gap-2 py-3">
      <div className="min-w-0 flex-1">
        <p className="font-medium">
          {EVENT_LABELS[delivery.event]}{' '}
          {ticketId && (
            <Link
              to="/dashboard/brands/$brandId/tickets/$ticketId"
              params={{ brandId, ticketId }}
              className="link"
            >
              #{ticketId}
            </Link>
          )}
        </p>
        <p className="text-xs text-muted">
          <Time value={delivery.created_at} />
          {response_status && ` · HTTP ${response_status}`}
          {attempts > 1 && ` · ${plural(attempts, 'attempt')}`}
          {next_attempt_at && (
            <>
              {' '}
              · next try <Time value={next_attempt_at} />
            </>
          )}
        </p>
        {problem && (
          <p dir="auto" className="mt-1 text-xs wrap-anywhere">
            {problem}
          </p>
        )}
      </div>
      <div className="flex flex-col items-end gap-1">
        <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
        {state === 'failed' && webhook.enabled && (
          <Button size="sm" variant="ghost" onClick={retry}>
            Retry
          </Button>
        )}
      </div>
    </li>
  );
}

export function DeliveryLog({ webhook, onClose }: { webhook: Webhook; onClose: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useApi(
    'GET /brands/:brandId/webhooks/:webhookId/deliveries',
    { params: { brandId: useBrand().id, webhookId: webhook.id }, query: { page } },
    {
      staleTime: 0,
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        state.data?.deliveries.some((entry) => entry.state === 'pending') === true && SECOND,
    },
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Delivery log"
      description={`What was sent to “${webhook.name}” in the last ${WEBHOOK_LIMITS.logDays} days.`}
      shape="right"
    >
      <Loaded query={query} failure="Failed to load the delivery log">
        {({ deliveries, pages }) =>
          pages === 0 ? (
            <EmptyState icon={Send} title="Nothing sent yet">
              Send a test to check the address.
            </EmptyState>
          ) : (
            <>
              <ol className="divide-y">
                {deliveries.map((delivery) => (
                  <Entry key={delivery.id} webhook={webhook} delivery={delivery} />
                ))}
              </ol>
              {pages > 1 && <Pagination page={page} pages={pages} onChange={setPage} />}
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
