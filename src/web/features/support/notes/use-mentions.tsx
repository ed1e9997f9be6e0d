import type { Ticket } from '#contracts/support/tickets/records.ts';
import { LISTED_STATUSES } from '#contracts/support/tickets/status.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { useQueueSettings } from '../assignment/api.ts';
import type { Source } from '../replies/use-completion.tsx';
import { paramsOf } from '../tickets/api.ts';

/** Offers the teammates who may see the ticket, or whom a mention would let see it, once a private `text` has an @ in it. */
export function useMentions(ticket: Ticket, text: string): Source {
  const userId = useUser()?.id;
  const members = useMembers(ticket.brand_id);
  const givesAccess =
    useQueueSettings(ticket.brand_id).data?.mentions_give_access &&
    ticket.can.work &&
    LISTED_STATUSES.includes(ticket.status);
  const { data } = useApi(
    'GET /brands/:brandId/tickets/:ticketId/readers',
    { params: paramsOf(ticket) },
    { enabled: /[@＠]/.test(text) },
  );
  const completions = members.flatMap(({ user_id, display_name: name }) => {
    const isReader = data?.readers.some(({ id }) => id === user_id);
    if (!data || user_id === userId || !(isReader || givesAccess)) return [];
    return {
      name,
      text: `@${name} `,
      detail: !isReader && (
        <span className="truncate text-xs text-muted">Will be able to read this ticket</span>
      ),
    };
  });
  return { trigger: '@', label: 'Teammates', completions, hint: data && 'Nobody else can see this ticket.' };
}
