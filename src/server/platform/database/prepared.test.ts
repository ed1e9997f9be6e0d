import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { users } from '#server/identity/auth/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { makeTicket } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { transact } from '../desk/desk.ts';
import type { Database } from './engine.ts';
import { prepared, preparedByColumns, preparedByShape, type Placeholders } from './prepared.ts';

const t = useDesk();

const update = preparedByColumns(({ id, ...set }: Placeholders<Partial<typeof tickets.$inferSelect>>, db) =>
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

test('each shape has a statement of its own, which reads its rows anew and takes any text as a value', async () => {
  const { id } = await makeTicket(t, await makeBrand(t));
  const find = preparedByShape((column: 'subject' | 'body', $: Placeholders<{ text: string }>, db) =>
    db.select({ id: tickets.id }).from(tickets).where(eq(tickets[column], $.text)),
  );
  for (const text of ['Plain', "' or '1' = '1", '$1 \\', '', '12']) {
    expect(await find('subject')(t.desk, { text })).toEqual([]);
    await update(t.desk, { id, subject: text });
    expect(await find('subject')(t.desk, { text })).toEqual([{ id }]);
    expect(await find('body')(t.desk, { text })).toEqual([]);
  }
});
