import { HOUR } from '#contracts/platform/time.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import type { ActingCustomer } from './actors.ts';

const TICKETS_PER_CUSTOMER = { max: 5, windowMs: HOUR };

/** Counts a ticket that a customer opens, by whichever channel. */
export async function spendTicket(tx: Tx, { customer }: ActingCustomer): Promise<void> {
  const allowance = { key: `tickets:${customer.id}`, ...TICKETS_PER_CUSTOMER };
  await spendOrRefuse(tx, allowance, (minutes) => phrase('refusal.tooManyTickets', { minutes }));
}
