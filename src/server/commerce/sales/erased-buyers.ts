import { and, arrayOverlaps, eq, inArray, isNotNull, or, sql } from 'drizzle-orm';
import { shortenToBytes } from '#contracts/platform/text.ts';
import { mac } from '#server/platform/crypto.ts';
import { givenRows } from '#server/platform/database/arrays.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { ERASED_NAME } from '#server/support/customers/change-customer.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { lockCatalogue } from '../products/names.ts';
import { INDEXED_BYTES, isCustomer, usernameOf, type Party } from './buyers.ts';
import { buyers, sales } from './schema.ts';

const markOf = (desk: Desk, brandId: number, text: string): string =>
  mac(desk, 'erased-buyer', `${brandId} ${text}`).slice(0, 32);

export const referenceMark = (desk: Desk, brandId: number, reference: string): string =>
  markOf(desk, brandId, `reference ${shortenToBytes(reference, INDEXED_BYTES)}`);

export const partyMarks = (desk: Desk, brandId: number, { uuid, name }: Party): string[] =>
  [uuid?.toLowerCase(), name && usernameOf(name)].flatMap((text) =>
    text ? markOf(desk, brandId, text) : [],
  );

async function markReferences(tx: Tx, brandId: number, payerId: number): Promise<void> {
  const theirs = await tx.db
    .select()
    .from(sales)
    .where(and(eq(sales.payer_id, payerId), isNotNull(sales.reference)));
  if (theirs.length === 0) return;
  const rows = givenRows(theirs, {
    id: ['integer', ({ id }) => id],
    mark: ['text', ({ reference }) => referenceMark(tx, brandId, reference ?? '')],
  });
  await tx.db.execute(
    sql`update ${sales} set reference = null, reference_mark = given.mark from ${rows} where sales.id = given.id`,
  );
}

/**
 * For an erasure. The sales stay in the brand's totals, under one nameless buyer. There is one even if no sale is known
 * yet, so that a file of old sales does not bring the name back.
 */
export async function forgetBuyers(tx: Tx, customer: CustomerRow): Promise<void> {
  const { db } = tx;
  const { brand_id } = customer;
  await lockCatalogue(tx, brand_id);
  const named = await db.select().from(buyers).where(isCustomer(customer));
  // A blocked customer keeps a row, which is named like every other that was erased.
  const self = {
    uuid: customer.avatar_uuid,
    name: customer.avatar_name === ERASED_NAME ? null : customer.avatar_name,
  };
  const marks = [self, ...named.map(({ uuid, username }) => ({ uuid, name: username }))].flatMap((party) =>
    partyMarks(tx, brand_id, party),
  );
  const earlier = await db
    .select()
    .from(buyers)
    .where(
      and(
        eq(buyers.brand_id, brand_id),
        isNotNull(buyers.erased_at),
        arrayOverlaps(buyers.erased_marks, marks),
      ),
    );
  const erased = {
    uuid: null,
    username: null,
    name: ERASED_NAME,
    erased_at: tx.clock.now(),
    erased_marks: [...new Set([...marks, ...earlier.flatMap(({ erased_marks }) => erased_marks)])],
  };
  const [first, ...others] = [...earlier, ...named].map(({ id }) => id);
  const { id } = theRow(
    await (first
      ? db.update(buyers).set(erased).where(eq(buyers.id, first)).returning()
      : db
          .insert(buyers)
          .values({ ...erased, brand_id, created_at: tx.clock.now() })
          .returning()),
  );
  if (others.length > 0) {
    await db.update(sales).set({ payer_id: id }).where(inArray(sales.payer_id, others));
    await db.update(sales).set({ recipient_id: id }).where(inArray(sales.recipient_id, others));
    await db.delete(buyers).where(inArray(buyers.id, others));
  }
  await markReferences(tx, brand_id, id);
  for (const buyer of named) await noteWithdrawal(tx, 'buyer', keyOf(buyer));
}

/** Those of these sales that an erased buyer paid for or was given. */
export async function salesOfErased({ db }: Desk, saleIds: number[]): Promise<Set<number>> {
  const found = await db
    .select({ id: sales.id })
    .from(sales)
    .innerJoin(buyers, or(eq(buyers.id, sales.payer_id), eq(buyers.id, sales.recipient_id)))
    .where(and(inArray(sales.id, saleIds), isNotNull(buyers.erased_at)));
  return new Set(found.map(({ id }) => id));
}
