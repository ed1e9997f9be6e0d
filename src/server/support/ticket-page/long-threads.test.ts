import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeMember } from '#server/testing/factories.ts';

const t = useDesk();
const bodies = ({ replies }: { replies: { body: string }[] }) => replies.map(({ body }) => body).join('');

test('a thread comes from its end when asked, and says enough of the rest for a reply not to be held', async () => {
  const brand = await makeBrand(t);
  const [customer, manager] = [await makeCustomer(t, brand), await makeMember(t, brand, 'manager')];
  const { ticket } = (
    await customer.post(`${brand.path}/customer-tickets`, { subject: 'Sample', description: 'Sample' })
  ).body;
  const [path, portal] = ['tickets', 'customer-tickets'].map((name) => `${brand.path}/${name}/${ticket.id}`);
  const { reply } = (await manager.post(`${path}/replies`, { body: 'z' })).body;
  for (const body of 'bCdE') await brand.owner.post(`${path}/replies`, { body, is_internal: body < 'a' });
  t.clock.advance(MINUTE);
  await manager.patch(`${path}/replies/${reply.id}`, { body: 'a' });

  const end = (await brand.owner.get(`${path}?latest=2`)).body;
  const { count, ...seen } = end.earlier;
  expect([bodies(end), count, seen.last_reply_id]).toEqual(['dE', 3, reply.id]);
  const theirs = (await customer.get(`${portal}?latest=1`)).body;
  expect([bodies(theirs), theirs.earlier]).toEqual(['d', { count: 2 }]);
  for (const query of ['', '?latest=5']) {
    const whole = (await brand.owner.get(path + query)).body;
    expect([bodies(whole), whole.earlier]).toEqual(['abCdE', undefined]);
  }
  expect((await brand.owner.post(`${path}/replies`, { body: 'f', ...seen })).status).toBeLessThan(300);
});

test('articles come from the start when asked, and otherwise all', async () => {
  const { owner, path } = await makeBrand(t);
  for (const title of 'abc')
    await owner.post(`${path}/knowledge-base`, { title, content: 'Sample', category: 'General' });
  const list = async (query: string) => (await owner.get(`${path}/knowledge-base${query}`)).body;
  expect(await list('?first=2')).toMatchObject({
    articles: [{ title: 'a' }, { title: 'b' }],
    has_more: true,
  });
  expect(await list('?first=3')).toMatchObject({ has_more: false });
  expect(await list('')).toEqual({ articles: (await list('?first=3')).articles });
});
