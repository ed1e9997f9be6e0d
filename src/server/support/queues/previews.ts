import { and, desc, eq, gte, sql } from 'drizzle-orm';
import { shorten } from '#contracts/platform/text.ts';
import type { Preview } from '#contracts/support/queues/routes.ts';
import { users } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { replies } from '../replies/schema.ts';
import type { TicketRecord } from '../tickets/records.ts';
import { tickets } from '../tickets/schema.ts';

const PREVIEW_LENGTH = 140;

/** The names of the products that tickets are linked to, by ticket id. */
export type ProductsOfTickets = (desk: Desk, ticketIds: number[]) => Promise<Map<number, string>>;

const selectLatest = prepared(($: Placeholders<{ ids: number[] }>, db) => {
  // By date, because a merge brings in older messages under newer ids.
  const latest = db
    .select({ body: replies.body, author_kind: replies.author_kind, user_id: replies.user_id })
    .from(replies)
    .where(
      and(
        eq(replies.ticket_id, tickets.id),
        // A receipt would hide what the customer asked.
        sql`not ${replies.is_internal} and ${replies.author_kind} <> 'desk'`,
        gte(replies.created_at, tickets.created_at),
      ),
    )
    .orderBy(desc(replies.created_at), desc(replies.id))
    .limit(1)
    .as('latest');
  return db
    .select({ id: tickets.id, body: latest.body, author_kind: latest.author_kind, member: users.avatar_name })
    .from(tickets)
    .innerJoinLateral(latest, sql`true`)
    .leftJoin(users, eq(users.id, latest.user_id))
    .where(sql`${tickets.id} = any(${$.ids}::integer[])`);
});

/** Read from the threads themselves, so that edits, merges and erasures need no upkeep. */
export async function previewsOf(
  desk: Desk,
  listed: TicketRecord[],
  productsOf: ProductsOfTickets,
): Promise<Preview[]> {
  const ids = listed.map(({ id }) => id);
  const [replied, products] = await Promise.all([selectLatest(desk, { ids }), productsOf(desk, ids)]);
  return listed.map(({ id, body, details, brand_name }) => {
    const reply = replied.find((row) => row.id === id);
    return {
      ticket_id: id,
      text: shorten((reply?.body ?? body).replace(/\s+/g, ' ').trim(), PREVIEW_LENGTH),
      author: reply && reply.author_kind !== 'customer' ? (reply.member ?? brand_name) : null,
      product: products.get(id) ?? details.product ?? null,
    };
  });
}
