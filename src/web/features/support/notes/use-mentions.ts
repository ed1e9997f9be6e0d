import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import type { Source } from '../replies/use-completion.tsx';
import { paramsOf } from '../tickets/api.ts';

/** Offers the teammates who may see the ticket. They are loaded once a private `text` has an @ in it. */
export function useMentions(ticket: Ticket, text: string): Source {
  const userId = useUser()?.id;
  const { data } = useApi(
    'GET /brands/:brandId/tickets/:ticketId/readers',
    { params: paramsOf(ticket) },
    { enabled: /[@＠]/.test(text) },
  );
  const others = data?.readers.filter(({ id }) => id !== userId) ?? [];
  return {
    trigger: '@',
    label: 'Teammates',
    completions: others.map(({ name }) => ({ name, text: `@${name} ` })),
    hint: data && 'Nobody else can see this ticket.',
  };
}
