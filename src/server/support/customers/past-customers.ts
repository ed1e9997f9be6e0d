import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import {
  isStandInKey,
  STAND_IN_KEY,
  toDisplayName,
  toUsername,
  UNKNOWN_AVATAR,
} from '#contracts/grid/avatars/names.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { preparedForRows } from '#server/platform/database/many-rows.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { customers, type CustomerRow } from './schema.ts';

/** A customer as another desk knew them: by UUID, by name or by both. */
export interface PastCustomer extends Partial<
  Pick<CustomerRow, 'note' | 'ims_stopped' | 'language' | 'blocked_at' | 'block_reason' | 'created_at'>
> {
  uuid?: string;
  name?: string;
}

const usernameOf = (name: string): string => toUsername(name) ?? name.toLowerCase();

/** The same for every spelling of a name, so that the avatar who has it can be matched later. */
function standInKey(name: string): string {
  const hex = sha256(usernameOf(name));
  return `${STAND_IN_KEY}${hex.slice(0, 4)}-${hex.slice(4, 16)}`;
}

const insertCustomers = preparedForRows(customers, (rows, db) =>
  db.insert(customers).select(rows).onConflictDoNothing().returning(),
);

// One look-up for each, whatever the planner believes of a brand that is growing.
const selectNamed = prepared(($: Placeholders<{ brandId: number; uuids: string[]; names: string[] }>, db) => {
  const each = (values: SQL, matches: SQL): SQL =>
    sql`array(select (select max(id) from (select id from customers where brand_id = ${$.brandId} and ${matches} offset 0) found) from unnest(${values}) wanted)`;
  const ids = sql`${each(sql`${$.uuids}::uuid[]`, sql`avatar_uuid = wanted`)} || ${each(sql`${$.names}::text[]`, sql`lower(avatar_name) = wanted`)}`;
  return db
    .select()
    .from(customers)
    .where(sql`${customers.id} = any(${ids})`);
});

function findAll(tx: Tx, brandId: number, given: PastCustomer[]): Promise<CustomerRow[]> {
  const uuids = given.flatMap(({ uuid, name }) => [uuid ?? [], name ? standInKey(name) : []].flat());
  const names = given.flatMap(({ uuid, name }) => (!uuid && name ? usernameOf(name).replace('.', ' ') : []));
  return selectNamed(tx, { brandId, uuids, names });
}

/** Finds or makes each customer, and returns the function that gives their row. One who is here already keeps their name. */
export async function ensurePastCustomers(
  tx: Tx,
  brand_id: number,
  given: PastCustomer[],
): Promise<(customer: PastCustomer) => CustomerRow> {
  const byKey = new Map<string, CustomerRow>();
  const note = (row: CustomerRow): void => {
    byKey.set(row.avatar_uuid, row);
    const byName = standInKey(row.avatar_name);
    if (!byKey.has(byName)) byKey.set(byName, row);
  };
  const keyOf = ({ uuid, name = '' }: PastCustomer): string => uuid ?? standInKey(name);
  (await findAll(tx, brand_id, given)).forEach(note);

  // Those with a UUID go first, as the others may be the same people.
  for (const withUuid of [true, false]) {
    const fresh = given.filter((customer) => !!customer.uuid === withUuid && !byKey.has(keyOf(customer)));
    if (fresh.length === 0) continue;
    const values = fresh.map(({ uuid, name, created_at = tx.clock.now(), ...card }) => ({
      ...card,
      brand_id,
      created_at,
      avatar_uuid: keyOf({ uuid, name }),
      avatar_name: name ? toDisplayName(name) : UNKNOWN_AVATAR,
    }));
    const added = await insertCustomers(tx, values);
    for (const customer of added) {
      const key = standInKey(customer.avatar_name);
      const hadStandIn = key !== customer.avatar_uuid && byKey.get(key)?.avatar_uuid === key;
      if (hadStandIn) {
        await report(tx, 'customer', { type: 'arrived', customer });
        byKey.delete(key);
      }
      note(customer);
    }
    // One may have come to the portal just now.
    if (fresh.some((customer) => !byKey.has(keyOf(customer))))
      (await findAll(tx, brand_id, fresh)).forEach(note);
  }
  return (customer) => {
    const row = byKey.get(keyOf(customer));
    if (!row) throw new Error('An imported customer was not stored');
    return row;
  };
}

/** What another desk knew of a customer who is here already is added, and never takes the place of what this one knows. */
export async function addToCard({ db }: Tx, row: CustomerRow, past: PastCustomer): Promise<void> {
  const card = {
    note: row.note || (past.note ?? ''),
    ims_stopped: row.ims_stopped || !!past.ims_stopped,
    language: row.language ?? past.language ?? null,
    blocked_at: row.blocked_at ?? past.blocked_at ?? null,
    block_reason: row.block_reason || (past.block_reason ?? ''),
  };
  if (!isDeepStrictEqual({ ...row, ...card }, row))
    await db.update(customers).set(card).where(eq(customers.id, row.id));
}

/** The customer who was known by this one's name alone, locked. */
export async function lockStandIn(
  { db }: Tx,
  { brand_id, avatar_uuid, avatar_name }: CustomerRow,
): Promise<CustomerRow | undefined> {
  if (isStandInKey(avatar_uuid)) return undefined;
  const which = and(eq(customers.brand_id, brand_id), eq(customers.avatar_uuid, standInKey(avatar_name)));
  return (await db.select().from(customers).where(which).for('update'))[0];
}

/** Deletes those of these customers who are known by name alone, and have no ticket or rating left. */
export async function dropUnusedStandIns({ db }: Tx, ids: number[]): Promise<void> {
  await db.delete(customers)
    .where(sql`${customers.id} = any(${arrayOf('integer', ids)}) and starts_with(avatar_uuid::text, ${STAND_IN_KEY})
    and not exists (select from tickets where customer_id = customers.id) and not exists (select from ratings where customer_id = customers.id)`);
}
