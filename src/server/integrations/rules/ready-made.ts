import type { BrandEvent } from '#server/brands/brand/events.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { rules, type RuleRow } from './schema.ts';

const READY_MADE: Pick<RuleRow, 'name' | 'trigger' | 'after_hours' | 'conditions' | 'actions'>[] = [
  {
    name: 'Send a receipt',
    trigger: 'ticket.created',
    after_hours: null,
    conditions: [],
    actions: [
      {
        type: 'reply',
        value:
          'Thank you, [FIRST_NAME]. We have your message, as ticket #[TICKET_ID], and will answer you here.',
      },
    ],
  },
  {
    name: 'Answer out of hours',
    trigger: 'ticket.created',
    after_hours: null,
    conditions: [{ field: 'in_hours', op: 'is', value: false }],
    actions: [
      {
        type: 'reply',
        value: '[BRAND_NAME] is closed just now. We will read your message when we open again.',
      },
    ],
  },
  {
    name: 'Remind after three days of waiting for the customer',
    trigger: 'ticket.idle',
    after_hours: 72,
    conditions: [{ field: 'waiting_for', op: 'is', value: 'customer' }],
    actions: [
      {
        type: 'reply',
        value:
          'Hello [FIRST_NAME], do you still need help with this? Reply here and we will pick it up again.',
      },
    ],
  },
  {
    name: 'Close after seven days of waiting for the customer',
    trigger: 'ticket.idle',
    after_hours: 168,
    conditions: [{ field: 'waiting_for', op: 'is', value: 'customer' }],
    actions: [{ type: 'set_status', value: 'closed' }],
  },
];

/** Each brand starts with these, switched off. */
export async function addReadyMadeRules({ db, clock }: Tx, { type, brand }: BrandEvent): Promise<void> {
  if (type !== 'created') return;
  const created_at = clock.now();
  await db
    .insert(rules)
    .values(READY_MADE.map((rule) => ({ ...rule, brand_id: brand.id, enabled: false, created_at })));
}
