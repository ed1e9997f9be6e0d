import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { api } from '#web/lib/api.ts';
import { useUser } from '#web/lib/session.ts';
import { act } from '#web/ui/act.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { paramsOf } from '../tickets/api.ts';
import { Person } from '../tickets/badges.tsx';
import { Property } from './TicketControls.tsx';

/** The colleagues whom a mention has let read the ticket. */
export function SharedWith({ detail: { ticket, shared_with } }: { detail: TicketDetail }): ReactNode {
  const ownId = useUser()?.id;
  const readers = useMembers(ticket.brand_id).filter(
    ({ user_id }) => shared_with.includes(user_id) && user_id !== ticket.assigned_to,
  );
  if (readers.length === 0) return null;
  const end = (userId: number): Promise<void> =>
    act({
      call: () =>
        api('DELETE /brands/:brandId/tickets/:ticketId/readers/:userId', {
          params: { ...paramsOf(ticket), userId },
        }),
      refreshes: 'ticket',
      failure: 'Failed to stop sharing the ticket.',
    });
  return (
    <Property label="Shared with">
      {readers.map(({ user_id, display_name, avatar_uuid }) => (
        <span key={user_id} className="-me-2 flex min-h-8 items-center justify-between">
          <Person name={display_name} uuid={avatar_uuid} />
          {(ticket.can.work || user_id === ownId) && (
            <IconButton icon={X} label={`Stop sharing with ${display_name}`} onClick={() => end(user_id)} />
          )}
        </span>
      ))}
    </Property>
  );
}
