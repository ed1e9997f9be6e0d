import type { Tx } from '#server/platform/desk.ts';
import type { UserRow } from '../auth/schema.ts';
import type { BrandRow } from '../brands/schema.ts';
import { ensureCustomer } from '../customers/queries.ts';
import { createTicket } from '../tickets/create-ticket.ts';

/** An ordinary ticket, which a member opens as their own brand's customer. Returns its id. */
export async function openTestTicket(tx: Tx, brand: BrandRow, user: UserRow): Promise<number> {
  const customer = await ensureCustomer(tx, brand.id, { uuid: user.avatar_uuid, name: user.avatar_name });
  const { ticket } = await createTicket(
    tx,
    { brand, customer },
    {
      customer,
      subject: 'Test ticket',
      body: 'You are the customer of this ticket. Reply to it, and see what your customers get in-world.',
    },
  );
  return ticket.id;
}
