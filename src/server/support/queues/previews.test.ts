import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('a preview is the latest public message, through edits and merges, and comes only when asked for', async () => {
  const { brand, owner } = await makeTeam(t);
  const older = await makeTicket(t, brand, { body: 'The older one' });
  t.clock.advance(MINUTE);
  const { id, path, portal, customer } = await makeTicket(t, brand, {
    customer: older.customer,
    body: 'First\n\nwords',
  });
  const preview = async () =>
    (await ok(owner.get(`${brand.path}/tickets?with=previews`))).previews.find(
      ({ ticket_id }: any) => ticket_id === id,
    );
  expect(await ok(owner.get(`${brand.path}/tickets`))).not.toHaveProperty('previews');

  await ok(owner.post(`${older.path}/merge`, { into: id }));
  expect(await preview()).toEqual({ ticket_id: id, text: 'First words', author: null, product: null });
  const { id: purchase_id } = await makeSale(brand, customer);
  await ok(owner.put(`${path}/purchase`, { purchase_id }));
  const reply = await makeReply(owner, path, 'Sent agian');
  await makeReply(owner, path, 'For the team', { is_internal: true });
  await ok(owner.patch(reply.path, { body: 'Sent again' }));
  expect(await preview()).toMatchObject({ text: 'Sent again', author: owner.name, product: 'Sample Dress' });
  await makeReply(customer, portal, 'Thanks '.repeat(200));
  expect(await preview()).toMatchObject({ text: expect.stringMatching(/^Thanks .{100,140}$/), author: null });
});
