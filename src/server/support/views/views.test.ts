import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';
import { views } from './schema.ts';

const t = useDesk();

test("a view is its member's or the team's, and counts what the reader may see", async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const path = `${brand.path}/views`;
  await makeTicket(t, brand, { subject: 'Lantern', priority: 'high', assignee: rep });
  await makeTicket(t, brand, { subject: 'Lantern', priority: 'high' });
  await makeTicket(t, brand, { subject: 'Dress', priority: 'high', assignee: rep });
  const shared = { name: 'Lanterns', filters: { search: 'lantern', priority: 'high' }, shared: true };
  const own = { name: 'Unread', filters: { unread: true, assigned_to: 'me', sort: 'id' } };
  const sharedId = (await ok(manager.post(path, shared))).view.id;
  const ownId = (await ok(rep.post(path, own))).view.id;

  expect((await ok(owner.get(path))).views).toMatchObject([{ ...shared, count: 2, can: { edit: true } }]);
  expect((await ok(rep.get(path))).views).toMatchObject([
    { count: 1, can: { edit: false } },
    { ...own, count: 2 },
  ]);
  await t.expectRefusal(403, () => rep.post(path, { ...shared, name: 'More' }));
  await t.expectRefusal(403, () => rep.put(`${path}/${sharedId}`, own));
  await t.expectRefusal(403, () => rep.delete(`${path}/${sharedId}`));
  await t.expectRefusal(404, () => owner.delete(`${path}/${ownId}`));
  await t.expectRefusal(409, () => rep.post(path, own));
  for (const filters of [{ status: 'lost' }, { colour: 'red' }, null])
    await t.expectRefusal(400, () => rep.post(path, { name: 'Bad', filters }));

  await ok(owner.delete(`${brand.path}/members/${rep.id}`));
  expect(await t.db.select().from(views).where(eq(views.brand_id, brand.id))).toMatchObject([
    { id: sharedId },
  ]);
});

test('a count stops at 1,000, and a member at ten views', async () => {
  const { brand, owner } = await makeTeam(t);
  const path = `${brand.path}/views`;
  const [first] = await t.db
    .select()
    .from(tickets)
    .where(eq(tickets.id, (await makeTicket(t, brand)).id));
  await t.db
    .insert(tickets)
    .values(Array.from({ length: 1000 }, () => ({ ...first!, id: undefined, tags: ['many'] })));
  await ok(owner.post(path, { name: 'Tagged', filters: { tag: 'many' } }));
  for (let n = 1; n < 10; n++) await ok(owner.post(path, { name: `All ${n}`, filters: {} }));
  expect((await ok(owner.get(path))).views.slice(0, 2)).toMatchObject([
    { count: 1000, count_capped: false },
    { count: 1000, count_capped: true },
  ]);
  await t.expectRefusal(409, () => owner.post(path, { name: 'One more', filters: {} }));
});
