import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';
import { savedReplies } from './schema.ts';

const t = useDesk();

test('a manager keeps saved replies, which only their own team reaches', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const path = `${brand.path}/saved-replies`;
  const fields = {
    name: 'Unpack',
    body: 'Rez the [BOXED] one, [FIRST_NAME] <3',
    status: 'resolved',
    tags: ['help'],
  };
  const { id } = (await ok(manager.post(path, fields))).saved_reply;
  await ok(manager.post(path, { name: 'alpha', body: 'Text' }));
  expect((await ok(rep.get(path))).saved_replies).toMatchObject([
    { name: 'alpha', status: null, tags: [] },
    fields,
  ]);

  expect((await t.expectRefusal(409, () => manager.post(path, { ...fields, name: 'UNPACK' }))).field).toBe(
    'name',
  );
  expect(
    (await t.expectRefusal(400, () => manager.post(path, { name: 'X', body: '[FRIST_NAME]' }))).error,
  ).toContain('[FRIST_NAME]');
  await t.expectRefusal(400, () => manager.post(path, { name: 'X', body: 'Text', status: 'trash' }));
  const other = await makeBrand(t);
  await t.expectRefusal(404, () => other.owner.put(`${other.path}/saved-replies/${id}`, fields));
  await t.expectRefusal(404, () => other.owner.delete(`${other.path}/saved-replies/${id}`));

  expect((await ok(manager.put(`${path}/${id}`, { ...fields, body: 'New' }))).saved_reply).toEqual({
    redelivers: false,
    versions: {},
    personal: false,
    ...fields,
    id,
    body: 'New',
  });
  await ok(manager.delete(`${path}/${id}`));
  expect((await ok(rep.get(path))).saved_replies).toHaveLength(1);
});

test('one reply goes to many tickets once, filled for each, with a result for each', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const customer = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Sample Buyer') });
  const mine = await makeTicket(t, brand, { customer, assignee: rep, subject: '[AGENT_NAME] $&' });
  const long = await makeTicket(t, brand, { assignee: rep, subject: 'x'.repeat(200) });
  const closed = await makeTicket(t, brand, { assignee: rep, status: 'closed' });
  const hidden = await makeTicket(t, brand);
  const padding = '.'.repeat(1850);
  const body = {
    ids: [mine.id, mine.id, long.id, closed.id, hidden.id],
    message: `[FIRST_NAME], #[TICKET_ID] [SUBJECT] [AGENT_NAME]${padding}`,
    status: 'resolved',
    add_tags: ['outage'],
  };
  const send = () => ok(rep.post(`${brand.path}/tickets/bulk-reply`, body, { 'idempotency-key': 'one' }));
  const answer = await send();
  expect(answer.results).toMatchObject([
    { id: mine.id, success: true },
    { id: long.id, error: expect.stringContaining('exceeds 2000') },
    { id: closed.id, error: expect.stringContaining('closed') },
    { id: hidden.id, error: expect.stringContaining('not found') },
  ]);
  expect(await send()).toEqual(answer);
  expect(await ok(owner.get(mine.path))).toMatchObject({
    ticket: { status: 'resolved', tags: ['outage'] },
    replies: [{ body: `Sample, #${mine.id} [AGENT_NAME] $& ${rep.name}${padding}` }],
  });
  for (const { path } of [long, closed, hidden]) expect((await ok(owner.get(path))).replies).toEqual([]);
});

test('a personal saved reply is reached by its author alone, and leaves with them', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const [teams, mine] = [`${brand.path}/saved-replies`, `${brand.path}/my-saved-replies`];
  const fields = { name: 'Greeting', body: 'Hello' };
  const shared = (await ok(owner.post(teams, fields))).saved_reply;
  const own = (await ok(rep.post(mine, fields))).saved_reply;
  expect(own.personal).toBe(true);
  expect((await ok(rep.get(teams))).saved_replies).toHaveLength(2);
  expect((await ok(owner.get(teams))).saved_replies).toEqual([shared]);

  await t.expectRefusal(409, () => rep.post(mine, fields));
  for (const [who, path] of [
    [owner, `${teams}/${own.id}`],
    [owner, `${mine}/${own.id}`],
    [rep, `${mine}/${shared.id}`],
  ] as const) {
    await t.expectRefusal(404, () => who.put(path, fields));
    await t.expectRefusal(404, () => who.delete(path));
  }
  await ok(owner.delete(`${brand.path}/members/${rep.id}`));
  expect(await t.db.$count(savedReplies, eq(savedReplies.id, own.id))).toBe(0);
});
