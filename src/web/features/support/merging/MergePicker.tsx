import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Picker } from '#web/features/platform/shortcuts/Picker.tsx';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { ticketAddress } from '../tickets/addresses.ts';
import { displayId, paramsOf } from '../tickets/api.ts';
import { StatusBadge } from '../tickets/badges.tsx';
import { useMoveDrafts } from './use-move-drafts.ts';

export function MergePicker({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const moveDrafts = useMoveDrafts(ticket.id);
  const params = paramsOf(ticket);
  const { data, error } = useApi(
    'GET /brands/:brandId/tickets/:ticketId/merge',
    { params },
    { staleTime: 0 },
  );
  const merge = (into: Ticket): Promise<void> =>
    act({
      question: {
        title: 'Merge Tickets',
        message: `The messages and notes of ${displayId(ticket)} move to ${displayId(into)}, and ${displayId(ticket)} is closed. This cannot be undone.`,
        action: 'Merge',
      },
      call: async () => {
        const merged = await api('POST /brands/:brandId/tickets/:ticketId/merge', {
          params,
          body: { into: into.id },
        });
        await moveDrafts(into.id);
        await navigate(ticketAddress(into.brand_id, into.id));
        return merged;
      },
      refreshes: 'ticket',
      failure: 'Failed to merge the tickets.',
    });
  const none =
    data?.tickets.length === 0 ? 'This customer has no other ticket that still takes replies.' : undefined;
  return (
    <Picker
      title="Merge into another ticket"
      description={`Choose which ticket of ${ticket.customer_avatar_name} goes on.`}
      placeholder="Find a ticket"
      empty={data ? none : error ? errorMessage(error, 'Failed to load tickets.') : 'Loading...'}
      choices={(data?.tickets ?? []).map((other) => ({
        label: `${displayId(other)} ${other.subject}`,
        aside: <StatusBadge status={other.status} />,
        pick: () => merge(other),
      }))}
      onClose={onClose}
    />
  );
}
