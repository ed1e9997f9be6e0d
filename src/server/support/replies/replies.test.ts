import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('a reply names its author, and takes its text as message or body', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  await ok(owner.post(`${path}/replies`, { body: ' First\n' }));
  await ok(customer.post(`${portal}/replies`, { message: 'Second' }));
  expect((await ok(owner.get(`${path}/replies`))).replies).toMatchObject([
    {
      message: ' First\n',
      user_id: owner.id,
      display_name: owner.name,
      customer_avatar_name: null,
      uuid: owner.uuid,
    },
    {
      message: 'Second',
      user_id: null,
      display_name: null,
      customer_avatar_name: customer.name,
      im_state: null,
    },
  ]);
  for (const body of [{}, { message: ' \n' }]) {
    expect((await t.expectRefusal(400, () => owner.post(`${path}/replies`, body))).error).toBe(
      'Message cannot be empty',
    );
  }
});

test('a reply with a status that the role may not set is refused whole', async () => {
  const { brand, rep } = await makeTeam(t);
  const { path } = await makeTicket(t, brand, { assignee: rep });
  await t.expectRefusal(403, () => rep.post(`${path}/replies`, { message: 'Bye', status: 'closed' }));
});

describe('editing', () => {
  test('a representative edits until the window ends or the customer replies, and a manager always', async () => {
    const { brand, manager, rep } = await makeTeam(t);
    const { path, portal, customer } = await makeTicket(t, brand, { assignee: rep });
    const reason = async (reply: { path: string }) => (await ok(rep.get(`${reply.path}/can-edit`))).reason;
    const old = await makeReply(rep, path);
    const managers = await makeReply(manager, path);
    t.clock.advance(30 * MINUTE - 1);
    expect(await reason(old)).toBeNull();
    t.clock.advance(1);
    expect(await reason(old)).toBe('Replies can only be edited for 30 minutes after sending');

    const fresh = await makeReply(rep, path);
    const theirs = await makeReply(customer, portal);
    expect(await reason(fresh)).toBe('The customer has already replied');
    for (const reply of [old, fresh, managers])
      await t.expectRefusal(403, () => rep.patch(reply.path, { message: 'Edited' }));
    for (const { id } of [fresh, theirs])
      await t.expectRefusal(403, () => manager.patch(`${path}/replies/${id}`, { message: 'Edited' }));
    await ok(manager.patch(managers.path, { message: 'Edited' }));
  });

  test('every edit is kept, and a reply is reached only through its own ticket', async () => {
    const { brand, owner } = await makeTeam(t);
    const { path } = await makeTicket(t, brand);
    const reply = await makeReply(owner, path, 'One');
    for (const message of ['Two', 'Two', 'Three']) await ok(owner.patch(reply.path, { message }));
    expect((await ok(owner.get(`${reply.path}/history`))).history).toMatchObject([
      { original_body: 'Two', edited_body: 'Three', editor_name: owner.name },
      { original_body: 'One', edited_body: 'Two' },
    ]);
    expect((await ok(owner.get(path))).replies).toMatchObject([
      { message: 'Three', edited_by_avatar_name: owner.name },
    ]);

    const other = await makeTicket(t, brand);
    await t.expectRefusal(404, () => owner.get(`${other.path}/replies/${reply.id}/history`));
    await t.expectRefusal(404, () => owner.patch(`${other.path}/replies/${reply.id}`, { message: 'Four' }));
  });
});

describe('the IM to the customer', () => {
  test('a reply and its status are queued to merge, with one link', async () => {
    const { brand, owner } = await makeTeam(t);
    const { path, customer } = await makeTicket(t, brand);
    await makeReply(owner, path, 'Sent again', { status: 'resolved' });
    const [reply, status] = await t.db
      .select()
      .from(outbox)
      .where(eq(outbox.avatar_uuid, customer.uuid))
      .orderBy(outbox.id);
    expect(reply!.text).toContain('"Sent again"');
    expect(status).toMatchObject({
      text: expect.stringContaining('Resolved'),
      link: reply!.link,
      merge_key: reply!.merge_key,
    });
  });

  test('shows as queued and then sent, and can be sent again three times an hour', async () => {
    const { brand, owner } = await makeTeam(t);
    const { path, customer } = await makeTicket(t, brand);
    const relaySends = () =>
      t.db.update(outbox).set({ state: 'sent' }).where(eq(outbox.avatar_uuid, customer.uuid));
    const reply = await makeReply(owner, path);
    expect(reply).toMatchObject({ im_state: 'queued', can_resend: false });
    await t.expectRefusal(409, () => owner.post(`${reply.path}/resend`));
    for (let resends = 0; resends < 3; resends++) {
      await relaySends();
      expect((await ok(owner.get(path))).replies).toMatchObject([{ im_state: 'sent', can_resend: true }]);
      expect((await ok(owner.post(`${reply.path}/resend`))).reply.im_state).toBe('queued');
    }
    await relaySends();
    await t.expectRefusal(429, () => owner.post(`${reply.path}/resend`));
  });

  test('is not sent while the brand has IMs switched off', async () => {
    const { brand, owner } = await makeTeam(t);
    await t.db.update(brands).set({ inworld_im_enabled: false }).where(eq(brands.id, brand.id));
    const { path, customer } = await makeTicket(t, brand);
    const reply = await makeReply(owner, path);
    expect(reply).toMatchObject({ im_state: 'not_sent', can_resend: false });
    await t.expectRefusal(409, () => owner.post(`${reply.path}/resend`));
    expect([...(await t.imsTo(customer.uuid)), ...(await t.imsTo(owner.uuid))]).toEqual([]);
  });
});
