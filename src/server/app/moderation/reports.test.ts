import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeOperator } from '#server/testing/factories.ts';
import { skeletonOf, skeletonsAreAlike } from './alike-names.ts';

const t = useDesk({ perTest: true });

const toldTo = async (operator: Awaited<ReturnType<typeof makeOperator>>) =>
  (await ok(operator.get('/api/notifications?system_only=true'))).notifications.map(
    ({ message }: any) => message,
  );

test('names are alike through case, accents, other scripts, filler and one slip, and not otherwise', () => {
  const alike = (a: string, b: string) => skeletonsAreAlike(skeletonOf(a), skeletonOf(b));
  for (const copy of [
    'sample-homes',
    'Sämple Hоmes',
    'SAMP1E H0MES',
    'The Sample Homes Official Store',
    'Sample Hornes',
    'Sampel Homes',
    'Sample Home',
    'Ｓample Homes',
  ])
    expect(alike('Sample Homes', copy), copy).toBe(true);
  for (const [a, b] of [
    ['Sample Homes', 'Sample Poses'],
    ['Moon', 'Moor'],
    ['Studio 54', 'Studio 55'],
    ['The Store', 'The Shop'],
    ['★', '☆'],
  ])
    expect(alike(a!, b!), `${a} and ${b}`).toBe(false);
});

test("the operator is warned of a name like another owner's, made or changed", async () => {
  const operator = await makeOperator(t);
  const real = await makeBrand(t, 'Sample Homes');
  await ok(real.owner.post('/api/brands', { name: 'Sample Homes Support' }));
  expect(await toldTo(operator)).toEqual([]);
  await makeBrand(t, 'Samp1e Homes');
  const other = await makeBrand(t, 'Sample Poses');
  for (const name of ['Sample Home', 'Sample Poses', 'Sample Home'])
    await ok(other.owner.put(`${other.path}/profile`, { name }));
  expect(await toldTo(operator)).toEqual([
    'The name of the brand Sample Home (#4) looks like Sample Homes (#1).',
    'The name of the brand Samp1e Homes (#3) looks like Sample Homes (#1).',
  ]);
  const [listed] = (await ok(operator.get('/operator/brands?search=%231'))).brands;
  expect(listed.look_alikes).toEqual([
    { id: 3, name: 'Samp1e Homes' },
    { id: 4, name: 'Sample Home' },
  ]);
});

test('anyone can report a store, five times a day, and only the operator hears of it', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t, 'Sample Copy')];
  const report = (message: string) =>
    t.client().post(`${brand.path}/reports`, { kind: 'spam', message }, { 'accept-language': 'de' });
  await t.expectRefusal(400, () => report(' '));
  for (let n = 0; n < 5; n++) await ok(report(`Advert ${n}`));
  expect((await t.expectRefusal(429, () => report('Again'))).error).toContain('Meldungen');
  t.clock.advance(DAY);
  await ok(report('Again'));
  expect(await toldTo(operator)).toEqual(['Someone reported the store Sample Copy (#1).']);
  expect(
    (await ok(brand.owner.get(`${brand.path}/audit-log`))).entries.map(({ action }: any) => action).join(),
  ).not.toContain('report');

  const open = async () => (await ok(operator.get('/operator/reports'))).reports;
  const [newest] = await open();
  expect(newest).toMatchObject({ brand_name: 'Sample Copy', kind: 'spam', message: 'Again' });
  await ok(operator.post(`/operator/reports/${newest.id}/close`));
  await t.expectRefusal(404, () => operator.post(`/operator/reports/${newest.id}/close`));
  expect([(await open()).length, await operator.deeds()]).toEqual([
    5,
    ['Closed a report about Sample Copy (#1)'],
  ]);
});

test('IM use is counted by brand, the busiest first', async () => {
  const [operator, quiet, busy] = [await makeOperator(t), await makeBrand(t), await makeBrand(t)];
  const writeTo = async () =>
    ok(
      busy.owner.post(`${busy.path}/tickets`, {
        customer_uuid: (await makeAvatar(t)).uuid,
        subject: 'Sample',
        description: 'Sample',
      }),
    );
  await makeReply(quiet.owner, (await makeTicket(t, quiet)).path);
  await writeTo();
  await t.db.update(outbox).set({ state: 'sent', sent_at: t.clock.now() });
  t.clock.advance(2 * DAY);
  await writeTo();
  expect((await ok(operator.get('/operator/im-use'))).brands).toMatchObject([
    { brand_id: busy.id, day: 0, month: 1, waiting: 1, strangers: 1, stranger_limit: 50 },
    { brand_id: quiet.id, day: 0, month: 2, waiting: 0, strangers: 0 },
  ]);
});
