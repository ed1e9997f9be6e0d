import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ensureCustomer } from '#server/support/customers/queries.ts';
import { createTicket } from '#server/support/tickets/create-ticket.ts';

/** An ordinary ticket, which a member opens as their own brand's customer. Returns its id. */
export async function openTestTicket(tx: Tx, brand: BrandRow, user: UserRow): Promise<number> {
  const customer = await ensureCustomer(tx, brand.id, { uuid: user.avatar_uuid, name: user.avatar_name });
  const { ticket } = await createTicket(
    tx,
    { brand, customer },
    {
      customer,
      channel: 'web',
      subject: 'Test ticket',
      body: 'You are the customer of this ticket. Reply to it, and see what your customers get in-world.',
    },
  );
  return ticket.id;
}
