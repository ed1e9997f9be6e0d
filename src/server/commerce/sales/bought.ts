import { eq, sql } from 'drizzle-orm';
import type { Bought } from '#contracts/commerce/sales/rules.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';
import { isAvatar, usernameOf } from './buyers.ts';
import { buyers, ticketProducts } from './schema.ts';

const selectBought = prepared(
  ($: Placeholders<{ ticketId: number; brandId: number; uuid: string; username: string }>, db) => {
    const theirs = sql`array(${db
      .select({ id: buyers.id })
      .from(buyers)
      .where(isAvatar($.brandId, $.uuid, $.username))})`;
    const about = sql`(${db.select({ id: ticketProducts.product_id }).from(ticketProducts).where(eq(ticketProducts.ticket_id, $.ticketId))})`;
    // Not a join, for which the planner would read every product's name.
    const paid = sql`from sales, lateral (select product_id from product_names where id = name_id offset 0) sold
      where (payer_id = any(known.theirs) or recipient_id = any(known.theirs)) and price_l > 0
        and (known.product_id is null or sold.product_id = known.product_id)`;
    return db
      .select({
        names: sql<string[]>`array(select name from products where id = known.product_id
          union all select key from product_names where product_id = known.product_id)`,
        has_purchase: sql<boolean>`exists (select ${paid})`,
        bought_twice: sql<boolean>`exists (select ${paid} and refunded_l < price_l
          group by recipient_id, sold.product_id having count(*) > 1)`,
      })
      .from(sql`(select ${theirs} as theirs, ${about} as product_id offset 0) known`);
  },
);

/** What the customer has paid for or been given: of the ticket's product, or of any if it names none. Free items do not count. */
export async function boughtFor(desk: Desk, { ticket, customer }: LoadedTicket): Promise<Bought> {
  const bought = theRow(
    await selectBought(desk, {
      ticketId: ticket.id,
      brandId: ticket.brand_id,
      uuid: customer.avatar_uuid,
      username: usernameOf(customer.avatar_name),
    }),
  );
  const typed = ticket.details.product;
  return bought.names.length === 0 && typed ? { ...bought, names: [typed] } : bought;
}
