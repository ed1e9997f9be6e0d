import { expect, test } from 'vitest';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeOperator, makeUser } from '#server/testing/factories.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

const linked = async () => (await ok(t.client().get('/api/site'))).pages;

test('no page is supplied, and each change is a version that stays readable', async () => {
  const operator = await makeOperator(t);
  const publish = (text: string, previous?: object) =>
    operator.put('/operator/legal/privacy', { text, previous });
  expect(await linked()).toEqual([]);
  await t.expectRefusal(404, () => t.client().get('/api/legal/privacy'));
  await ok(publish('One'));
  await t.expectRefusal(400, () => publish('One '));
  await t.expectRefusal(409, () => publish('Mine', { text: '' }));
  await ok(publish('Two'));
  expect(await linked()).toEqual(['privacy']);
  expect(await ok(t.client().get('/api/legal/privacy'))).toMatchObject({
    version: 2,
    text: 'Two',
    is_current: true,
  });

  await ok(publish(''));
  expect(await linked()).toEqual([]);
  await t.expectRefusal(404, () => t.client().get('/api/legal/privacy'));
  expect(await ok(t.client().get('/api/legal/privacy?version=1'))).toMatchObject({
    text: 'One',
    is_current: false,
  });
  expect(await operator.deeds()).toEqual([
    'Took down the privacy policy',
    'Published version 2 of the privacy policy',
    'Published version 1 of the privacy policy',
  ]);
});

test('a brand or a plan needs the current versions accepted, and answering tickets does not', async () => {
  const [operator, newcomer, brand] = [await makeOperator(t), await makeUser(t), await makeBrand(t)];
  const toAccept = async () => (await ok(newcomer.get('/api/notices'))).to_accept;
  const create = () => newcomer.post('/api/brands', { name: 'Sample' });
  for (const page of ['terms', 'refunds']) await ok(operator.put(`/operator/legal/${page}`, { text: 'One' }));
  const read = await toAccept();
  expect(read).toEqual([
    { page: 'terms', version: 1 },
    { page: 'refunds', version: 1 },
  ]);
  for (const call of [
    create,
    ...['subscribe', 'extend'].map(
      (way) => () => brand.owner.post(`/api/subscriptions/${brand.id}/${way}`, {}),
    ),
  ])
    expect((await t.expectRefusal(403, call)).code).toBe('terms_not_accepted');
  await ok(brand.owner.post(`${(await makeTicket(t, brand)).path}/replies`, { message: 'Sample' }));

  for (const _repeat of [1, 2]) await ok(newcomer.post('/api/legal-acceptances', { pages: read }));
  await ok(operator.put('/operator/legal/terms', { text: 'Two' }));
  await t.expectRefusal(409, () => newcomer.post('/api/legal-acceptances', { pages: read }));
  await t.expectRefusal(403, create);
  expect(await toAccept()).toEqual([{ page: 'terms', version: 2 }]);
  await ok(newcomer.post('/api/legal-acceptances', { pages: await toAccept() }));
  await ok(create());

  const [terms] = (await ok(operator.get('/operator/legal'))).pages;
  expect(terms.versions).toMatchObject([
    { version: 2, accepted: 1 },
    { version: 1, accepted: 1 },
  ]);
  const { acceptances } = await ok(operator.get('/operator/legal-acceptances'));
  expect(
    acceptances.map(({ avatar_name, page, version }: any) => `${avatar_name} ${page} ${version}`).sort(),
  ).toEqual(['refunds 1', 'terms 1', 'terms 2'].map((each) => `${newcomer.name} ${each}`));
});
