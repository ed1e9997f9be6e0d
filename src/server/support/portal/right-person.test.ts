import { expect, test } from 'vitest';
import { outbox } from '#server/grid/outbox/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeCustomer, markRelayOnline } from '#server/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test("signing out ends that session, and leaves the avatar's others", async () => {
  const { brand } = await makeTeam(t);
  const here = await makeCustomer(t, brand);
  const elsewhere = await makeCustomer(t, brand, { avatar: here });
  await ok(here.post(`${brand.path}/customer-logout`));
  await t.expectRefusal(401, () => here.get(`${brand.path}/customer-tickets`));
  await ok(elsewhere.get(`${brand.path}/customer-tickets`));
});

test("a fresh link leads to the ticket that was asked for, if that is the avatar's", async () => {
  const { brand } = await makeTeam(t);
  await markRelayOnline(t);
  const [own, other] = [await makeTicket(t, brand), await makeTicket(t, brand)];
  const linkTo = async (ticket_id: number) => {
    await t.db.delete(outbox);
    await ok(t.client().post(`${brand.path}/request-link`, { avatar: own.customer.uuid, ticket_id }));
    const [, code] = /code=([\w-]+)/.exec((await t.imsTo(own.customer.uuid))[0]!)!;
    return (await ok(t.client().get(`/api/customer-token-by-code?code=${code}`))).ticketId;
  };
  expect(await linkTo(own.id)).toBe(own.id);
  expect(await linkTo(other.id)).toBeNull();
});

test('a rating goes to the member whom the customer was asked about, though another has answered since', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const { customer, path, portal } = await makeTicket(t, brand, { assignee: rep });
  await makeReply(rep, path, 'Done', { status: 'resolved' });
  const [{ agent_id, agent_name }] = (
    await ok(customer.get(`${brand.path}/customer-tickets/pending-ratings`))
  ).pendingRatings;
  expect(agent_name).toBe(rep.name);
  await makeReply(manager, path, 'One more thing', { status: 'resolved' });
  await makeReply(owner, path, 'Private', { is_internal: true });

  await t.expectRefusal(400, () => customer.post(`${portal}/rate`, { rating: 1, agent_id: owner.id }));
  await ok(customer.post(`${portal}/rate`, { rating: 5, agent_id }));
  expect((await ok(owner.get(`${brand.path}/agents/ratings`))).agentRatingStats).toMatchObject([
    { agent_id: rep.id, total_ratings: 1 },
  ]);
});
