import { and, desc, eq, exists, gt, inArray, isNull, type SQL } from 'drizzle-orm';
import { RULE_LIMITS } from '#contracts/integrations/rules/vocabulary.ts';
import { LISTED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ratingOf } from '#server/support/ratings/queries.ts';
import { replies } from '#server/support/replies/schema.ts';
import { selectTickets, type LoadedTicket } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { factsOf, type Moment } from './facts.ts';
import { compile, matching } from './matching.ts';
import type { RuleRow } from './schema.ts';
import { isDueFor } from './timed-rules.ts';

type Draft = Pick<RuleRow, 'trigger' | 'after_hours' | 'conditions'>;

const REPLIES_TRIED = 5;

const byCustomer = (ticketId: number | typeof tickets.id): SQL | undefined =>
  and(eq(replies.ticket_id, ticketId), eq(replies.author_kind, 'customer'), eq(replies.is_opening, false));

function hadTrigger({ db, clock }: Desk, draft: Draft): SQL | undefined {
  switch (draft.trigger) {
    case 'ticket.created':
      return undefined;
    case 'ticket.updated':
      return gt(tickets.updated_at, tickets.created_at);
    case 'customer.replied':
      return exists(db.select().from(replies).where(byCustomer(tickets.id)));
    case 'ticket.rated':
      return eq(tickets.rating_state, 'given');
    default:
      return isDueFor({ ...draft, armed_at: null }, clock.now());
  }
}

/** The moments at which the trigger fell on a ticket. */
async function momentsOf(desk: Desk, { trigger }: Draft, { ticket }: LoadedTicket): Promise<Moment[]> {
  if (trigger === 'ticket.created') return [{ at: ticket.created_at }];
  if (trigger === 'ticket.updated') return [{ at: ticket.updated_at }];
  if (trigger === 'ticket.rated') {
    const rating = await ratingOf(desk, ticket);
    return rating ? [{ at: rating.created_at, text: rating.comment }] : [];
  }
  if (trigger !== 'customer.replied') return [{ at: desk.clock.now() }];
  return desk.db
    .select({ at: replies.created_at, text: replies.body })
    .from(replies)
    .where(byCustomer(ticket.id))
    .orderBy(desc(replies.id))
    .limit(REPLIES_TRIED);
}

const asOpened = ({ ticket, ...rest }: LoadedTicket): LoadedTicket => ({
  ...rest,
  ticket: { ...ticket, status: 'pending', tags: [], waiting_since: ticket.created_at, rating_state: null },
});

/** Tries a rule on the latest tickets that had its trigger. Text and hours are as they were then, and the rest mostly as it is now. */
export async function previewRule(
  desk: Desk,
  brand: BrandRow,
  draft: Draft,
): Promise<{ tried: number; matched: LoadedTicket[] }> {
  const recent = await selectTickets(
    desk,
    and(
      eq(tickets.brand_id, brand.id),
      inArray(tickets.status, LISTED_STATUSES),
      isNull(tickets.merged_into),
      hadTrigger(desk, draft),
    ),
    { order: [desc(tickets.updated_at), desc(tickets.id)], limit: RULE_LIMITS.previewed, page: 1 },
  );
  const rule = { tests: compile(draft.conditions) };
  const matched: LoadedTicket[] = [];
  for (const loaded of recent) {
    const then = draft.trigger === 'ticket.created' ? asOpened(loaded) : loaded;
    for (const moment of await momentsOf(desk, draft, loaded)) {
      if ((await matching([rule], factsOf(desk, brand, then, moment))).length === 0) continue;
      matched.push(loaded);
      break;
    }
  }
  return { tried: recent.length, matched };
}
