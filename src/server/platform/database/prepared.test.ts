import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { users } from '#server/identity/auth/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { makeTicket } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { transact } from '../desk/desk.ts';
import type { Database } from './engine.ts';
import { prepared, preparedByColumns, type Slots } from './prepared.ts';
import { RECENT_PLANS, recurring } from './recurring.ts';

const t = useDesk();

const update = preparedByColumns(({ id, ...set }: Slots<Partial<typeof tickets.$inferSelect>>, db) =>
  db.update(tickets).set(set).where(eq(tickets.id, id)).returning(),
);

test("its rows equal Drizzle's own, an absent join included", async () => {
  const brand = await makeBrand(t);
  await makeTicket(t, brand);
  await makeTicket(t, brand, { assignee: null });
  const query = (db: Database) =>
    db
      .select({ ticket: tickets, assignee: users, twice: sql<string>`${tickets.id} * 2`.mapWith(String) })
      .from(tickets)
      .leftJoin(users, eq(users.id, tickets.assigned_to))
      .orderBy(tickets.id);
  const rows = await prepared((_none: object, db) => query(db))(t.desk, {});
  expect(rows).toEqual(await query(t.db));
  expect(rows.map(({ assignee }) => assignee?.id ?? assignee)).toEqual([brand.owner.id, null]);
});

test("it runs in the caller's transaction, writes nulls, and outlives a failure", async () => {
  const { id } = await makeTicket(t, await makeBrand(t));
  await update(t.desk, { id, subject: 'Kept', waiting_since: t.clock.now() });
  const undone = transact(t.desk, async (tx) => {
    await update(tx, { id, subject: 'Undone', waiting_since: null });
    throw new Error('Roll back');
  });
  await expect(undone).rejects.toThrow('Roll back');
  await expect(update(t.desk, { id, customer_id: -1 })).rejects.toThrow();
  expect(await update(t.desk, { id, subject: undefined, waiting_since: null })).toMatchObject([
    { subject: 'Kept', waiting_since: null },
  ]);
});

test('a recurring query reads its rows anew, and takes any text as a value', async () => {
  const { id } = await makeTicket(t, await makeBrand(t));
  const find = (subject: string) =>
    recurring(t.desk, t.db.select({ id: tickets.id }).from(tickets).where(eq(tickets.subject, subject)));
  for (const subject of ['Plain', "' or '1' = '1", '$1 \\', '', '12']) {
    expect(await find(subject)).toEqual([]);
    await update(t.desk, { id, subject });
    expect(await find(subject)).toEqual([{ id }]);
  }
});

test('a connection keeps only so many plans of recurring queries, and never runs the wrong one', async () => {
  await transact(t.desk, async (tx) => {
    const echo = (number: number) =>
      recurring(tx, tx.db.select({ echoed: sql`${number}::integer` }).from(sql`(select) echo`));
    const numbers = Array.from({ length: RECENT_PLANS + 20 }, (_, at) => at - 5);
    for (const number of [...numbers, ...numbers.toReversed()])
      expect(await echo(number)).toEqual([{ echoed: number }]);
    const { rows } = await tx.db.execute(
      sql`select from pg_prepared_statements where statement like '%) echo'`,
    );
    expect(rows).toHaveLength(RECENT_PLANS);
  });
});

describe('a statement that is only sent', () => {
  const subjectOf = async (db: Database, id: number) =>
    (await db.select().from(tickets).where(eq(tickets.id, id)))[0]!.subject;

  test('comes before whatever follows it, and is committed or dropped with its transaction', async () => {
    const { id } = await makeTicket(t, await makeBrand(t));
    await transact(t.desk, async (tx) => {
      await update.send(tx, { id, subject: 'First' });
      expect(await subjectOf(tx.db, id)).toBe('First');
      await update.send(tx, { id, subject: 'Second' });
      expect(await update(tx, { id, is_unread: true })).toMatchObject([{ subject: 'Second' }]);
      await update.send(tx, { id, subject: 'Last' });
    });
    const undone = transact(t.desk, async (tx) => {
      await update.send(tx, { id, subject: 'Undone' });
      throw new Error('Roll back');
    });
    await expect(undone).rejects.toThrow('Roll back');
    await transact(t.desk, async () => {});
    expect(await subjectOf(t.db, id)).toBe('Last');
    await update.send(t.desk, { id, subject: 'At once' });
    expect(await subjectOf(t.db, id)).toBe('At once');
  });

  test('fails its transaction if it fails, even as the last', async () => {
    const { id } = await makeTicket(t, await makeBrand(t));
    const subject = await subjectOf(t.db, id);
    const failing = transact(t.desk, async (tx) => {
      await update(tx, { id, subject: 'Undone' });
      await update.send(tx, { id, customer_id: -1 });
    });
    await expect(failing).rejects.toMatchObject({ query: expect.stringContaining('set "customer_id"') });
    expect(await subjectOf(t.db, id)).toBe(subject);
  });
});
