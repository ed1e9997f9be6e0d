import { eq } from 'drizzle-orm';
import { anonymiseAudit } from '#server/brands/audit-log/record.ts';
import { forgetStranger } from '#server/brands/strangers/strangers.ts';
import { forgetRedeliveries } from '#server/commerce/redelivery/forget.ts';
import { anonymiseRefunds } from '#server/commerce/refunds/forget.ts';
import { forgetBuyers } from '#server/commerce/sales/erased-buyers.ts';
import { forgetJobsAbout } from '#server/grid/outbox/forget-avatar.ts';
import { dropImportedFiles } from '#server/integrations/imports/life-cycle.ts';
import { forgetNoticesAbout } from '#server/integrations/sales-sources/forget-notices.ts';
import { forgetDeliveriesAbout } from '#server/integrations/webhooks/forget-deliveries.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { forgetHudRequests } from '#server/support/customer-hud/send-link.ts';
import { forgetCustomer, lockCustomer } from '#server/support/customers/change-customer.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { signOutCustomer } from '#server/support/customers/sessions.ts';
import { deleteRatingAlerts } from '#server/support/notifications/ticket-alerts.ts';
import { anonymiseRatings } from '#server/support/ratings/rate-ticket.ts';
import type { Actor } from '#server/support/tickets/actors.ts';
import { deleteTickets } from '#server/support/tickets/delete-ticket.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { withdrawMessages } from '#server/support/tickets/withdraw-messages.ts';
import { forgetPortalCodes } from '#server/support/web-sign-in/portal-codes.ts';
import { forgetTags } from './forget-tags.ts';
import { forgetUnusedAvatar } from './forget-unused-avatar.ts';

type Step = (tx: Tx, customer: CustomerRow) => Promise<void>;

/** What an erasure covers once the tickets are gone, in order. Each is safe to repeat. */
const STEPS: readonly Step[] = [
  dropImportedFiles,
  anonymiseRatings,
  anonymiseAudit,
  deleteRatingAlerts,
  (tx, { id }) => signOutCustomer(tx, id),
  (tx, { brand_id, avatar_uuid }) => forgetJobsAbout(tx, brand_id, avatar_uuid),
  (tx, { brand_id, avatar_uuid }) => forgetStranger(tx, brand_id, avatar_uuid),
  forgetHudRequests,
  forgetPortalCodes,
  forgetDeliveriesAbout,
  forgetNoticesAbout,
  anonymiseRefunds,
  forgetRedeliveries,
  forgetBuyers,
  forgetTags,
];

/** After these there is no customer left to erase. */
const LAST_STEPS: readonly Step[] = [
  forgetCustomer,
  (tx, customer) => noteWithdrawal(tx, 'erasure', keyOf(customer)),
  forgetUnusedAvatar,
];

/**
 * Does the bulk of an erasure in short transactions, so that a long history holds up nobody. If it breaks off, the
 * customer is still there to be erased again. Returns how many tickets it deleted.
 */
export async function eraseInSteps(desk: Desk, actor: Actor, customer: CustomerRow): Promise<number> {
  await transact(desk, (tx) => withdrawMessages(tx, customer, 'everyone'));
  const theirs = await desk.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(eq(tickets.customer_id, customer.id));
  let erased = 0;
  for (const { id } of theirs)
    erased += await transact(desk, (tx) => deleteTickets(tx, actor, eq(tickets.id, id)));
  for (const step of STEPS) await transact(desk, (tx) => step(tx, customer));
  return erased;
}

/** Removes what the brand holds of a customer, and returns how many tickets that was. A block outlives it. */
export async function eraseCustomer(tx: Tx, actor: Actor, customer: CustomerRow): Promise<number> {
  // A ticket that was opened just now would otherwise be deleted without its files.
  await lockCustomer(tx, customer);
  await withdrawMessages(tx, customer, 'everyone');
  const erased = await deleteTickets(tx, actor, eq(tickets.customer_id, customer.id));
  for (const step of [...STEPS, ...LAST_STEPS]) await step(tx, customer);
  return erased;
}
