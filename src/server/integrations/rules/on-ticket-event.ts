import { isDeepStrictEqual } from 'node:util';
import type { Trigger } from '#contracts/integrations/rules/vocabulary.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { activeRules } from './active-rules.ts';
import { applyRules } from './apply-rules.ts';

const WATCHED = ['status', 'priority', 'assigned_to', 'tags', 'topic_id', 'language'] as const;

function triggersOf(event: TicketEvent): Trigger[] {
  const { before, after, actor } = event;
  if (event.type === 'created') return ['ticket.created'];
  if (event.type === 'rated') return ['ticket.rated'];
  if (event.type === 'replied' && !event.reply.is_internal)
    return actor.customer ? ['customer.replied', 'ticket.updated'] : ['ticket.updated'];
  if (event.type === 'merged' || (event.type === 'changed' && event.cause === 'member-left')) return [];
  return WATCHED.some((field) => !isDeepStrictEqual(before[field], after.ticket[field]))
    ? ['ticket.updated']
    : [];
}

function customersText(event: TicketEvent): string | null {
  if (event.type === 'rated') return event.rating.comment;
  return event.type === 'replied' && event.actor.customer ? event.reply.body : null;
}

/** Only what a person does sets off rules. They act once the rest is done. */
export async function runRules(tx: Tx, event: TicketEvent): Promise<void> {
  const { brand } = event.actor;
  if (event.origin !== 'person' || brand.rules_stamp === null) return;
  const triggers = triggersOf(event);
  if (triggers.length === 0) return;
  const triggered = (await activeRules(tx, brand)).filter(({ trigger }) => triggers.includes(trigger));
  if (triggered.length > 0)
    tx.beforeCommit(() => applyRules(tx, brand, triggered, event.after, customersText(event)));
}
