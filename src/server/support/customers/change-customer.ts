import { and, eq, isNull } from 'drizzle-orm';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { customers, type CustomerRow, type LastIm } from './schema.ts';

type Changes = Partial<
  Pick<CustomerRow, 'note' | 'ims_stopped' | 'language' | 'blocked_at' | 'blocked_by' | 'block_reason'>
>;

export async function changeCustomer(tx: Tx, { id }: CustomerRow, changes: Changes): Promise<CustomerRow> {
  const [customer] = await tx.db.update(customers).set(changes).where(eq(customers.id, id)).returning();
  // They may have been erased since they were read.
  if (!customer) throw notFound('Customer not found');
  await report(tx, 'customer', { type: 'changed', customer, isPublic: changes.note === undefined });
  return customer;
}

/** Holds off a new ticket from this customer until the commit. */
export async function lockCustomer({ db }: Tx, { id }: CustomerRow): Promise<void> {
  await db.select({ id: customers.id }).from(customers).where(eq(customers.id, id)).for('update');
}

export const ERASED_NAME = 'Erased customer';

/** For an erasure. Of a blocked avatar the UUID stays, so that the block does. */
export async function forgetCustomer({ db }: Tx, { id }: CustomerRow): Promise<void> {
  await db
    .update(customers)
    .set({
      avatar_name: ERASED_NAME,
      note: '',
      block_reason: '',
      language: null,
      browser_language: null,
      viewer_language: null,
      last_im: null,
    })
    .where(eq(customers.id, id));
  await db.delete(customers).where(and(eq(customers.id, id), isNull(customers.blocked_at)));
}

/** Reads the standing note, and holds off another change to it until the commit. */
export async function lockNote({ db }: Tx, { id }: CustomerRow): Promise<string | undefined> {
  const [row] = await db
    .select({ note: customers.note })
    .from(customers)
    .where(eq(customers.id, id))
    .for('no key update');
  return row?.note;
}

export async function noteLastIm({ db }: Tx, { id }: CustomerRow, last_im: LastIm): Promise<void> {
  await db.update(customers).set({ last_im }).where(eq(customers.id, id));
}
