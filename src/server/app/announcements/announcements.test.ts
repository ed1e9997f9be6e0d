import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { HOUR, later } from '#contracts/platform/time.ts';
import { addBrand } from '#server/billing/subscriptions/testing/factories.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, makeOperator, type TestUser } from '#server/testing/factories.ts';
import { MAX_WAITING_IMS, sweepAnnouncements } from './deliver.ts';

const t = useDesk({ perTest: true });

const inHours = (hours: number) => later(t.clock.now(), hours * HOUR).toISOString();
const banners = async (user: TestUser) =>
  (await ok(user.get('/api/notices'))).announcements.map(({ message }: any) => message);

test('an announcement shows to all staff between its times, and each owner gets one IM, a few at a time', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  const rep = await makeMember(t, brand, 'representative');
  await addBrand(brand.owner);
  const owners = [brand.owner];
  while (owners.length < MAX_WAITING_IMS + 2) owners.push((await makeBrand(t)).owner);
  const body = { message: 'Sample downtime', starts_at: inHours(1), ends_at: inHours(3), by_im: true };
  await t.expectRefusal(400, () =>
    operator.post('/operator/announcements', { ...body, ends_at: inHours(1) }),
  );
  await ok(operator.post('/operator/announcements', body));
  async function sweepAndSend() {
    await Promise.all([sweepAnnouncements(t.desk), sweepAnnouncements(t.desk)]);
    return (await t.db.update(outbox).set({ state: 'sent' }).where(eq(outbox.state, 'queued')).returning())
      .length;
  }
  expect([await sweepAndSend(), await banners(rep)]).toEqual([0, []]);

  t.clock.jump(HOUR);
  expect([await sweepAndSend(), await sweepAndSend(), await sweepAndSend(), await banners(rep)]).toEqual([
    MAX_WAITING_IMS,
    2,
    0,
    ['Sample downtime'],
  ]);
  const sent = await t.db.select().from(outbox).orderBy(outbox.id);
  expect(sent).toMatchObject(
    owners.map(({ uuid }) => ({
      avatar_uuid: uuid,
      text: expect.stringContaining('Rezdesk: Sample downtime'),
    })),
  );
  t.clock.jump(2 * HOUR);
  expect(await banners(rep)).toEqual([]);
  expect((await ok(operator.get('/operator/announcements'))).announcements).toMatchObject([
    { stage: 'over', ims: owners.length },
  ]);
});

test('one that is withdrawn, or whose time passed while the desk was down, sends nothing more', async () => {
  const [operator, { owner }] = [await makeOperator(t), await makeBrand(t)];
  for (const body of [
    { message: 'Now' },
    { message: 'Later', starts_at: inHours(1) },
    { message: 'Missed', starts_at: inHours(1), ends_at: inHours(2) },
  ])
    await ok(operator.post('/operator/announcements', { ...body, by_im: true }));
  expect([await banners(owner), (await t.imsTo(owner.uuid)).length]).toEqual([['Now'], 1]);
  for (const id of [1, 2]) await ok(operator.delete(`/operator/announcements/${id}`));
  await t.expectRefusal(409, () => operator.delete('/operator/announcements/1'));
  await t.expectRefusal(404, () => operator.delete('/operator/announcements/2'));
  t.clock.jump(2 * HOUR);
  await t.sweep();
  expect([await banners(owner), await t.imsTo(owner.uuid)]).toEqual([[], []]);
  expect((await operator.deeds()).slice(1, 3)).toEqual([
    'Withdrew the announcement “Now”',
    'Scheduled an announcement by banner and IM: “Missed”',
  ]);
});
