import { and, eq, isNull, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { toDisplayName, toUsername, UNKNOWN_AVATAR } from '#contracts/grid/avatars/names.ts';
import { shortenToBytes } from '#contracts/platform/text.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { arrayOf, givenRows, lookedUp, ofGrowingBrand } from '#server/platform/database/arrays.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { CustomerEvent } from '#server/support/customers/events.ts';
import { ensurePastCustomers } from '#server/support/customers/past-customers.ts';
import { ensureCustomer, findCustomer } from '#server/support/customers/queries.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { lockCatalogue } from '../products/names.ts';
import { buyers, sales, type BuyerRow } from './schema.ts';

/** An avatar as a sale names them: by UUID, by name or by both. */
export interface Party {
  uuid?: string | null;
  name?: string | null;
  /** Stands alone, for someone who has been erased. */
  erasedId?: number;
}

/** Of a text that an index holds. */
export const INDEXED_BYTES = 400;

export const usernameOf = (name: string): string =>
  toUsername(name) ?? shortenToBytes(name.trim().toLowerCase(), INDEXED_BYTES);

/** The buyers who are this avatar: by UUID, or by name where a file gave no more. */
export function isAvatar(
  brandId: number | Placeholder,
  uuid: string | Placeholder,
  username: string | Placeholder,
): SQL | undefined {
  return and(
    eq(buyers.brand_id, brandId),
    or(eq(buyers.uuid, uuid), and(isNull(buyers.uuid), eq(buyers.username, username))),
  );
}

export const isCustomer = ({ brand_id, avatar_uuid, avatar_name }: CustomerRow): SQL | undefined =>
  isAvatar(brand_id, avatar_uuid, usernameOf(avatar_name));

/** Gives the sales of a buyer who was known by name alone to the avatar who has that name. */
async function claim(
  { db }: Tx,
  named: BuyerRow,
  uuid: string,
  known: BuyerRow | undefined,
): Promise<BuyerRow> {
  if (!known) return theRow(await db.update(buyers).set({ uuid }).where(eq(buyers.id, named.id)).returning());
  await db.update(sales).set({ payer_id: known.id }).where(eq(sales.payer_id, named.id));
  await db.update(sales).set({ recipient_id: known.id }).where(eq(sales.recipient_id, named.id));
  await db.delete(buyers).where(eq(buyers.id, named.id));
  return known;
}

/** Joins what was bought under an avatar's name to their UUID. */
export async function claimName(tx: Tx, brandId: number, { uuid, name }: Avatar): Promise<void> {
  const find = (): Promise<BuyerRow[]> =>
    tx.db
      .select()
      .from(buyers)
      .where(isAvatar(brandId, uuid, usernameOf(name)));
  if ((await find()).every((buyer) => buyer.uuid !== null)) return;
  await lockCatalogue(tx, brandId);
  const found = await find();
  const named = found.find((buyer) => buyer.uuid === null);
  if (named)
    await claim(
      tx,
      named,
      uuid,
      found.find((buyer) => buyer.uuid !== null),
    );
}

export async function claimNameOfCustomer(tx: Tx, { type, customer }: CustomerEvent): Promise<void> {
  if (type !== 'changed')
    await claimName(tx, customer.brand_id, { uuid: customer.avatar_uuid, name: customer.avatar_name });
}

async function addBuyers(tx: Tx, brandId: number, parties: Party[]): Promise<void> {
  const rows = givenRows(parties, {
    uuid: ['uuid', ({ uuid }) => uuid ?? null],
    name: ['text', ({ name }) => (name ? toDisplayName(name) : UNKNOWN_AVATAR)],
    username: ['text', ({ name }) => (name ? usernameOf(name) : null)],
  });
  await tx.db.execute(sql`
    insert into ${buyers} (brand_id, uuid, name, username, created_at)
    select ${brandId}, uuid, name, username, ${tx.clock.now().toISOString()} from ${rows}`);
}

/** Those with one of the parties' UUIDs, and then those with one of their names. */
async function findBuyers({ db }: Tx, brandId: number, parties: Party[]): Promise<BuyerRow[]> {
  const uuids = arrayOf('uuid', [...new Set(parties.flatMap(({ uuid }) => uuid ?? []))]);
  const usernames = arrayOf('text', [
    ...new Set(parties.flatMap(({ name }) => (name ? usernameOf(name) : []))),
  ]);
  const ofBrand = ofGrowingBrand(buyers.brand_id, brandId);
  return [
    ...(await db
      .select()
      .from(buyers)
      .where(lookedUp(ofBrand, buyers.uuid, uuids))),
    ...(await db
      .select()
      .from(buyers)
      .where(lookedUp(ofBrand, buyers.username, usernames))),
  ];
}

/** Finds or makes the buyer of each party, and returns the function that gives its id. Call it under `lockCatalogue`. */
export async function ensureBuyers(
  tx: Tx,
  brandId: number,
  parties: Party[],
): Promise<(party: Party) => number> {
  const [byUuid, byName] = [new Map<string, BuyerRow>(), new Map<string, BuyerRow>()];
  const note = (buyer: BuyerRow): void => {
    if (buyer.uuid) byUuid.set(buyer.uuid, buyer);
    if (buyer.username && (!buyer.uuid || byName.get(buyer.username)?.uuid !== null))
      byName.set(buyer.username, buyer);
  };
  (await findBuyers(tx, brandId, parties)).forEach(note);

  // By UUID, or by username for one with no UUID.
  const fresh = new Map<string, Party>();
  const freshNames = new Set<string>();
  for (const party of parties) {
    const { uuid, name } = party;
    if (!uuid) continue;
    const username = name ? usernameOf(name) : '';
    const named = byName.get(username);
    if (named?.uuid === null) {
      fresh.delete(uuid);
      const claimed = await claim(tx, named, uuid, byUuid.get(uuid));
      byUuid.set(uuid, claimed);
      byName.set(username, claimed);
    }
    const known = byUuid.get(uuid);
    if (known && name && known.username === null) {
      const set = { name: toDisplayName(name), username };
      note(theRow(await tx.db.update(buyers).set(set).where(eq(buyers.id, known.id)).returning()));
    }
    if (known || fresh.get(uuid)?.name) continue;
    fresh.set(uuid, party);
    freshNames.add(username);
  }
  for (const party of parties) {
    const username = usernameOf(party.name ?? '');
    if (!party.uuid && !party.erasedId && !byName.has(username) && !freshNames.has(username))
      fresh.set(username, party);
  }
  if (fresh.size > 0) {
    await addBuyers(tx, brandId, [...fresh.values()]);
    (await findBuyers(tx, brandId, [...fresh.values()])).forEach(note);
  }
  return ({ uuid, name, erasedId }) => {
    if (erasedId) return erasedId;
    const buyer = uuid ? byUuid.get(uuid) : byName.get(usernameOf(name ?? ''));
    if (!buyer) throw new Error('A sale names no avatar');
    return buyer.id;
  };
}

export async function findBuyer({ db }: Desk, brandId: number, uuid: string): Promise<BuyerRow | undefined> {
  return (
    await db
      .select()
      .from(buyers)
      .where(and(eq(buyers.brand_id, brandId), eq(buyers.uuid, uuid)))
  )[0];
}

/** A buyer is erased as a customer is, so one who never came to the desk is made a customer for that moment. */
export async function customerOfBuyer(tx: Tx, { brand_id, uuid, name }: BuyerRow): Promise<CustomerRow> {
  if (!uuid) return (await ensurePastCustomers(tx, brand_id, [{ name }]))({ name });
  return (await findCustomer(tx, brand_id, uuid)) ?? ensureCustomer(tx, brand_id, { uuid, name });
}
