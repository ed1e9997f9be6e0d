import { sql } from 'drizzle-orm';
import { DAY, later, MINUTE } from '#contracts/platform/time.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { replies } from '#server/support/replies/schema.ts';
import { indexTicket } from '#server/support/search/indexing.ts';
import { ticketActivity, tickets } from '#server/support/tickets/schema.ts';

/** The stories fill the days since. */
const DAYS_AGO = { newest: 5, oldest: 92 };
const TICKETS_BY_WEEKDAY = [4, 2, 1, 2, 1, 3, 4];
const PRODUCTS = [
  'Willow skirt',
  'Moss cardigan',
  'Heron coat',
  'Sorrel blouse',
  'Thistle hat',
  'Fern sandals',
  'Rowan scarf',
];
const STARS = [5, 0, 5, 4, 0, 5, 0, 3, 5, 0, 4, 0, 5];

const ERRANDS = [
  {
    tag: 'redelivery',
    subject: 'never arrived',
    body: 'I paid, but it is not in my inventory.',
    answer: 'I have sent it again. Look in your Objects folder.',
  },
  {
    tag: 'fit',
    subject: 'clips when I walk',
    body: 'My body shows through as soon as I move.',
    answer: 'Wear the alpha layer from the Extras folder, and it will stay hidden.',
  },
  {
    tag: 'redelivery',
    subject: 'lost from my inventory',
    body: 'I emptied my trash too soon. May I have another?',
    answer: 'Of course. A fresh copy is on its way.',
  },
  {
    tag: 'hud',
    subject: 'ignores its HUD',
    body: 'Nothing changes when I click a colour.',
    answer: 'Scripts are off where you stand. It will work at home or in our store.',
  },
  {
    tag: 'refund',
    subject: 'bought twice',
    body: 'The vendor was slow and I paid again.',
    answer: 'I found both payments and have refunded one.',
  },
];

const nth = <Item>(items: Item[], n: number): Item => items[n % items.length] as Item;

function openingTimes(now: Date): Date[] {
  const times: Date[] = [];
  for (let age = DAYS_AGO.oldest; age >= DAYS_AGO.newest; age--) {
    const day = later(now, -age * DAY);
    const count = nth(TICKETS_BY_WEEKDAY, day.getUTCDay()) + (age % 5 === 0 ? 1 : 0);
    for (let n = 0; n < count; n++) times.push(later(day, (n * 190 + ((age * 37) % 170)) * MINUTE));
  }
  return times;
}

/**
 * Three months of routine tickets, all closed, for the insights to chart. They are inserted in bulk, because playing
 * each through its operations would add seconds to the first start.
 */
export async function seedHistory(tx: Tx, customers: CustomerRow[], agents: UserRow[]): Promise<void> {
  const { db } = tx;
  const plans = openingTimes(tx.clock.now()).map((opened, n) => {
    const answered = later(opened, (12 + ((n * 53) % 110)) * MINUTE);
    const closed = later(answered, (30 + ((n * 719) % 1900)) * MINUTE);
    const cast = { customer: nth(customers, n * 7), agent: nth(agents, n) };
    return {
      ...cast,
      ...nth(ERRANDS, n),
      product: nth(PRODUCTS, n),
      stars: nth(STARS, n),
      opened,
      answered,
      closed,
    };
  });
  const rows = await db
    .insert(tickets)
    .values(
      plans.map((plan): typeof tickets.$inferInsert => ({
        brand_id: plan.customer.brand_id,
        customer_id: plan.customer.id,
        subject: `${plan.product} ${plan.subject}`,
        body: plan.body,
        tags: [plan.tag],
        channel: 'kiosk',
        status: 'closed',
        priority: 'medium',
        assigned_to: plan.agent.id,
        answered_by: plan.agent.id,
        is_unread: false,
        rating_state: plan.stars ? 'given' : 'dismissed',
        created_at: plan.opened,
        updated_at: plan.closed,
      })),
    )
    .returning();
  const history = rows.map((ticket, n) => ({ ticket, ...nth(plans, n) }));

  await db.insert(replies).values(
    history.map(({ ticket, agent, answer, answered }): typeof replies.$inferInsert => ({
      author_kind: 'member',
      ticket_id: ticket.id,
      user_id: agent.id,
      body: answer,
      created_at: answered,
    })),
  );
  await db.insert(ticketActivity).values(
    history.map(({ ticket, closed }): typeof ticketActivity.$inferInsert => ({
      ticket_id: ticket.id,
      kind: 'status',
      from: 'in_progress',
      to: 'closed',
      created_at: closed,
    })),
  );
  await db.insert(ratings).values(
    history
      .filter(({ stars }) => stars > 0)
      .map(({ ticket, agent, stars, closed }) => ({
        brand_id: ticket.brand_id,
        ticket_id: ticket.id,
        customer_id: ticket.customer_id,
        agent_id: agent.id,
        rating: stars,
        created_at: closed,
      })),
  );
  for (const { ticket, customer } of history) await indexTicket(tx, ticket, customer);
  await db.execute(sql`select rebuild_ticket_facts()`);
}
