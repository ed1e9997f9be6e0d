import type { Locale } from '#contracts/platform/languages.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { languageOf } from '#server/support/customers/language.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { rules, type RuleRow } from './schema.ts';

const STOCK_REPLIES = ['rule.receipt', 'rule.closed', 'rule.reminder'] as const;

const stock = (locale: Locale, id: (typeof STOCK_REPLIES)[number]): string =>
  say(locale, id, { name: '[FIRST_NAME]', id: '[TICKET_ID]', brand: '[BRAND_NAME]' });

/** A ready-made reply goes out in the customer's language, until the brand rewrites it. */
export function inLanguageOf(customer: CustomerRow, text: string): string {
  const id = STOCK_REPLIES.find((each) => stock('en', each) === text);
  return id ? stock(languageOf(customer), id) : text;
}

const READY_MADE: Pick<RuleRow, 'name' | 'trigger' | 'after_hours' | 'conditions' | 'actions'>[] = [
  {
    name: 'Send a receipt',
    trigger: 'ticket.created',
    after_hours: null,
    conditions: [],
    actions: [
      {
        type: 'reply',
        value: stock('en', 'rule.receipt'),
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
        value: stock('en', 'rule.closed'),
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
        value: stock('en', 'rule.reminder'),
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
