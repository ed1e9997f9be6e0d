import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { TicketDetails } from '#contracts/support/ticket-form/details.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { rememberAvatar } from '#server/grid/avatars/queries.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { blockCustomer } from '#server/support/blocking/blocks.ts';
import { changeCustomer } from '#server/support/customers/change-customer.ts';
import { ensureCustomer } from '#server/support/customers/queries.ts';
import { indexTicket } from '#server/support/search/indexing.ts';
import { setFormFields } from '#server/support/ticket-form/ticket-form.ts';
import { selectTickets } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { daysAgo } from './past.ts';
import type { SampleTeam } from './tickets.ts';

const CARDS: { subject: string; details: TicketDetails; note?: string; ims_stopped?: boolean }[] = [
  {
    subject: 'Paid twice for the Larkspur gown',
    details: { product: 'Larkspur gown, midnight', bought_at: 'Main store', order_id: 'sample-4f1c-77a2' },
    note: 'A regular since the first collection. Prefers a refund to store credit.',
  },
  {
    subject: 'Order shows delivered but nothing arrived',
    details: { product: 'Moss cardigan', bought_at: 'Marketplace', order_id: 'sample-1948203311' },
  },
  { subject: 'Boots turn grey after a teleport', details: { product: 'Bramble boots' }, ims_stopped: true },
];

export async function seedCustomerCards(tx: Tx, brand: BrandRow, team: SampleTeam): Promise<void> {
  await setFormFields(
    tx,
    { brand, user: team.owner },
    { product: 'optional', bought_at: 'optional', order_id: 'optional' },
  );
  for (const { subject, details, note = '', ims_stopped } of CARDS) {
    const which = and(eq(tickets.brand_id, brand.id), eq(tickets.subject, subject));
    await tx.db.update(tickets).set({ details }).where(which);
    for (const { ticket, customer } of await selectTickets(tx, which, { order: [], limit: 1, page: 1 })) {
      await indexTicket(tx, ticket, customer);
      await changeCustomer(tx, customer, { note, ims_stopped });
    }
  }
  const avatar = await rememberAvatar(tx, { uuid: randomUUID(), name: 'Spammer Sample' });
  await blockCustomer(
    daysAgo(tx, 12),
    { brand, user: team.manager, role: 'manager' },
    await ensureCustomer(tx, brand.id, avatar),
    'Sample: sent adverts through the ticket form',
  );
}
