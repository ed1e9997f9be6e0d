import { Package } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { hasEveryWord } from '#web/features/platform/shortcuts/matching.ts';
import { Picker } from '#web/features/platform/shortcuts/Picker.tsx';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { api } from '#web/lib/api.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';

const SHOWN = 50;

/** Lets a manager send the customer anything that a box holds. */
export default function ItemPicker({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const { data, error } = useApi('GET /brands/:brandId/box-items', { params: { brandId: ticket.brand_id } });
  const attempt = useAttempt();
  const send = (item_name: string): Promise<void> =>
    act({
      question: {
        title: 'Send it without a purchase?',
        message: `${ticket.customer_avatar_name} is offered “${item_name}” once they are online. It cannot be taken back.`,
        action: 'Send',
      },
      call: () =>
        api('POST /brands/:brandId/tickets/:ticketId/redeliveries', {
          params: paramsOf(ticket),
          body: { item_name },
          attempt,
        }),
      refreshes: 'ticket',
      failure: 'Failed to send the item.',
    });
  const choices = (data?.items ?? [])
    .filter(({ name, can_give }) => can_give && hasEveryWord(name, typed))
    .slice(0, SHOWN)
    .map(({ name }) => ({ label: name, icon: Package, pick: () => send(name) }));
  return (
    <Picker
      title="Send something without a purchase"
      placeholder="Find an item in your boxes"
      empty={error ? 'Failed to load the items.' : data ? 'No box holds such an item.' : 'Loading...'}
      choices={choices}
      onType={setTyped}
      onClose={onClose}
    />
  );
}
