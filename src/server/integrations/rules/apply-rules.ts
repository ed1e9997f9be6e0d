import type { Action } from '#contracts/integrations/rules/routes.ts';
import { LISTED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { inSavepoint, type Tx } from '#server/platform/desk/desk.ts';
import { requireTicket, type LoadedTicket } from '#server/support/tickets/queries.ts';
import { isSettled, perform } from './actions.ts';
import type { ActiveRule } from './active-rules.ts';
import { factsOf } from './facts.ts';
import { recordFailure } from './failures.ts';
import { matching } from './matching.ts';

/** Closing comes last, as a closed ticket takes no reply. */
const lateness = ({ type, value }: Action): number =>
  Number(type === 'set_status' && ['closed', 'archived', 'trash'].includes(String(value)));

async function performAll(
  tx: Tx,
  brand: BrandRow,
  rule: ActiveRule,
  ticketId: number,
): Promise<LoadedTicket> {
  const actor = { brand, rule };
  let loaded = await requireTicket(tx, actor, ticketId);
  for (const action of rule.actions.toSorted((a, b) => lateness(a) - lateness(b)))
    if (!isSettled(action, loaded.ticket)) loaded = await perform(tx, actor, loaded, action);
  return loaded;
}

/**
 * Tries rules on a locked ticket. All are judged before any acts, so that none sets off another. Each acts whole or
 * not at all, and one that fails leaves the rest of the transaction as it was. Returns whether any matched.
 */
export async function applyRules(
  tx: Tx,
  brand: BrandRow,
  rules: ActiveRule[],
  loaded: LoadedTicket,
  text?: string | null,
): Promise<boolean> {
  let { ticket } = loaded;
  if (ticket.merged_into !== null || !LISTED_STATUSES.includes(ticket.status)) return false;
  const matched = await matching(rules, factsOf(tx, brand, loaded, { at: tx.clock.now(), text }));
  for (const rule of matched) {
    if (rule.actions.every((action) => isSettled(action, ticket))) continue;
    try {
      ({ ticket } = await inSavepoint(tx, (inner) => performAll(inner, brand, rule, loaded.ticket.id)));
    } catch (error) {
      await recordFailure(tx, rule, ticket.id, error);
    }
  }
  return matched.length > 0;
}
