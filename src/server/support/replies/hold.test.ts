import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('someone who was offline while another replied is held until they have seen it', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const ticket = await makeTicket(t, brand);
  const send = (last_reply_id: number) =>
    owner.post(`${ticket.path}/replies`, form({ message: 'Mine', last_reply_id }));
  const theirs = await makeReply(manager, ticket.path);
  t.clock.advance(5 * MINUTE);
  expect((await t.expectRefusal(409, () => send(0))).code).toBe('thread_changed');
  await ok(send(theirs.id));
  // One's own replies hold nothing.
  await ok(send(theirs.id));
  await makeReply(ticket.customer, ticket.portal);
  await t.expectRefusal(409, () => send(theirs.id));
});

test('of two who answer at once, one is held', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  const answers = await Promise.all(
    [owner, manager].map((who) => who.post(`${path}/replies`, { message: 'Hi', last_reply_id: 0 })),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
});

test("a customer's edit holds a reply too", async () => {
  const { brand, owner } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const send = (last_edit_at: Date) => owner.post(`${path}/replies`, { message: 'Hi', last_edit_at });
  for (const edit of [
    () => customer.patch(portal, { body: 'Changed' }),
    async () => customer.patch((await makeReply(customer, portal)).path, { body: 'Changed' }),
  ]) {
    const opened = t.clock.now();
    t.clock.advance(MINUTE);
    await ok(edit());
    await t.expectRefusal(409, () => send(opened));
    await ok(send(t.clock.now()));
  }
});
