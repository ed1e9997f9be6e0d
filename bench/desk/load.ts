import { randomUUID } from 'node:crypto';
import { RESPONSE_HOURS } from '#contracts/brands/settings/ranges.ts';
import { HOUR, later } from '#contracts/platform/time.ts';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { createBrand } from '#server/brands/brand/create-brand.ts';
import { members } from '#server/brands/brand/schema.ts';
import { rememberAvatar } from '#server/grid/avatars/queries.ts';
import { startSession } from '#server/identity/auth/sessions.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { customers } from '#server/support/customers/schema.ts';
import { startCustomerSession } from '#server/support/customers/sessions.ts';
import { numberWord, termOf } from '#server/support/search/indexing.ts';
import { insertRows, withoutIndexes, type Query } from '../tables.ts';
import { WORDS } from '../vocabulary.ts';
import { AGENTS, CUSTOMERS, type SampleTicket, type Workload } from '../workload.ts';

const BATCH = 2000;
const SIGNED_IN_CUSTOMERS = 5000;
export const TABLES = ['tickets', 'replies', 'ticket_activity', 'ticket_words'];

export interface Team {
  id: number;
  hudSecret: string;
  /** Each agent's session. The first is the owner's, and the others are managers'. */
  tokens: string[];
}

export interface LoadedBrand extends Team {
  customerTokens: string[];
}

export async function createTeam(desk: Desk): Promise<Team> {
  await openBilling(desk);
  const tokens: string[] = [];
  let brandId: number | undefined;
  for (let agent = 1; agent <= AGENTS; agent++) {
    const avatar = await rememberAvatar(desk, { uuid: randomUUID(), name: `Agent${agent} Sample` });
    const user = await ensureUser(desk, avatar);
    if (brandId) {
      const joined_at = desk.clock.now();
      await desk.db
        .insert(members)
        .values({ brand_id: brandId, user_id: user.id, role: 'manager', joined_at });
    }
    brandId ??= await transact(desk, (tx) =>
      createBrand(tx, user, { name: 'Sample Store', description: '' }),
    );
    tokens.push(await startSession(desk, user.id, 'benchmark'));
  }
  const { id, hud_secret } = await requireBrand(desk, brandId ?? 0);
  return { id, hudSecret: hud_secret, tokens };
}

/** What the desk would have stored of a ticket that was answered, answered back and, unless active, closed. */
function rowsOf(brand_id: number, sample: SampleTicket): Record<string, object[]> {
  const { id: ticket_id, agent, isActive, customer } = sample;
  const [first, answer, last] = sample.messages;
  const moved = (from_value: string, to_value: string, created_at?: Date): object => {
    const actor_name = `Agent${agent} Sample`;
    return { ticket_id, kind: 'status', user_id: agent, actor_name, from_value, to_value, created_at };
  };
  const words = [
    numberWord(ticket_id),
    `customer${customer}`,
    'sample',
    ...sample.ranks.map((rank) => WORDS[rank] ?? ''),
  ];
  return {
    tickets: [
      {
        id: ticket_id,
        brand_id,
        customer_id: customer,
        subject: sample.subject,
        body: first?.text,
        status: isActive ? 'in_progress' : 'closed',
        priority: 'medium',
        tags: sample.tags,
        assigned_to: agent,
        answered_by: agent,
        is_unread: isActive,
        waiting_since: isActive ? last?.at : null,
        quiet_since: isActive ? last?.at : null,
        due_at: isActive && last ? later(last.at, RESPONSE_HOURS.standard * HOUR) : null,
        created_at: first?.at,
        updated_at: last?.at,
      },
    ],
    replies: [
      { ticket_id, author_kind: 'member', user_id: agent, body: answer?.text, created_at: answer?.at },
      { ticket_id, author_kind: 'customer', user_id: null, body: last?.text, created_at: last?.at },
    ],
    ticket_activity: [
      moved('pending', 'in_progress', answer?.at),
      ...(isActive ? [] : [moved('in_progress', 'closed', last?.at)]),
    ],
    ticket_words: [{ ticket_id, words: words.map((word) => termOf(brand_id, word)).join(' ') }],
  };
}

/** Fills an empty desk. `query` must keep to one connection, as a superuser. */
export async function loadDesk(desk: Desk, query: Query, workload: Workload): Promise<LoadedBrand> {
  const brand = await createTeam(desk);
  await query('set session_replication_role = replica');
  await query(
    `insert into customers (brand_id, avatar_uuid, avatar_name, created_at, came_at)
     select $1, gen_random_uuid(), 'Customer' || n || ' Sample', now(), now() from generate_series(1, $2::integer) n`,
    [brand.id, CUSTOMERS],
  );
  await withoutIndexes(query, TABLES, async () => {
    let writing = Promise.resolve();
    for (const batch of workload.batches(BATCH)) {
      const rows = batch.map((sample) => rowsOf(brand.id, sample));
      await writing;
      writing = Promise.all(
        TABLES.map((table) =>
          insertRows(
            query,
            table,
            rows.flatMap((row) => row[table] ?? []),
          ),
        ),
      ).then(() => undefined);
    }
    await writing;
  });
  await query(`select setval(pg_get_serial_sequence('tickets', 'id'), $1)`, [workload.size]);
  // The triggers that keep these up to date were off.
  await query('analyze');
  await query('select recount_tickets(), rebuild_ticket_facts()');
  const customerTokens: string[] = [];
  await transact(desk, async (tx) => {
    for (const customer of await tx.db.select().from(customers).limit(SIGNED_IN_CUSTOMERS))
      customerTokens.push(await startCustomerSession(tx, customer, 'kiosk'));
  });
  return { ...brand, customerTokens };
}
