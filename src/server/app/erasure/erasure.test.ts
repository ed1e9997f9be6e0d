import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import { WIPED } from '#server/grid/outbox/acknowledge.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { encodeLines } from '#server/grid/protocol/lines.ts';
import { webhooks } from '#server/integrations/webhooks/schema.ts';
import type { Engine } from '#server/platform/database/engine.ts';
import { sweepFiles } from '#server/platform/files/store.ts';
import { sendHudLink } from '#server/support/customer-hud/send-link.ts';
import { ensureCustomer } from '#server/support/customers/queries.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { dumpDatabase } from '#server/testing/database.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeImage,
  markRelayOnline,
  type TestBrand,
} from '#server/testing/factories.ts';
import { openReleasedDesk } from '../backups/testing/released-desk.ts';

const t = useDesk({ perTest: true });

const tracesOf = async (engine: Engine, ...marks: string[]) =>
  (await dumpDatabase(engine)).split('\n').filter((row) => new RegExp(marks.join('|'), 'i').test(row));

/** Leaves a marker in every field that a customer, or the team about them, can fill. */
async function plantMarkers(brand: TestBrand) {
  const { owner, path } = brand;
  const { uuid } = await makeAvatar(t, 'Qmarker Former');
  const customer = await makeCustomer(t, brand, { avatar: { uuid, name: 'Qmarker Former' } });
  const webhook = {
    kind: 'signed',
    name: 'Sample',
    url: 'https://receiver.example/hook',
    events: ['ticket.created', 'rating.created'],
  } as const;
  await t.db.insert(webhooks).values({
    ...webhook,
    events: [...webhook.events],
    brand_id: brand.id,
    enabled: true,
    addressed_by: owner.id,
    created_at: t.clock.now(),
    paused_until: new Date('2100-01-01'),
  });
  await markRelayOnline(t);
  const fields = {
    subject: 'Qmarker',
    description: 'Qmarker',
    email: 'qmarker@a.example',
    product: 'Qmarker',
    bought_at: 'Qmarker',
    order_id: 'Qmarker',
  };
  const open = async () =>
    (
      await ok(
        customer.post(
          `${path}/customer-tickets`,
          form({ ...fields, files: await makeImage('qmarker.png') }),
          { 'idempotency-key': randomUUID() },
        ),
      )
    ).ticket.id;
  const [merged, id] = [await open(), await open()];
  const [desk, portal] = [`${path}/tickets/${id}`, `${path}/customer-tickets/${id}`];
  await ok(owner.post(`${path}/tickets/${merged}/merge`, { into: id }));
  const { id: replyId } = await makeReply(customer, portal, 'Qmarker');
  await ok(customer.patch(`${portal}/replies/${replyId}`, { message: 'Qmarker again' }));
  await makeReply(owner, desk, 'Qmarker', { is_internal: true });
  await makeReply(owner, desk, 'Qmarker', { status: 'resolved' });
  await ok(owner.post(`${desk}/internal-notes`, { noteText: 'Qmarker' }));
  await ok(owner.put(`${path}/customers/${uuid}/note`, { note: 'Qmarker' }));
  await ok(customer.post(`${portal}/rate`, { rating: 2, comment: 'Qmarker' }));

  // What a relay leaves of the messages that it sent, and of the look-up that it answered.
  await t.db
    .update(outbox)
    .set({ ...WIPED, state: 'sent' })
    .where(eq(outbox.avatar_uuid, uuid));
  await t.db.insert(outbox).values({
    kind: 'look_up',
    state: 'sent',
    answer: { found: true, uuid, name: 'Qmarker Former' },
    created_at: t.clock.now(),
    expires_at: t.clock.now(),
  });
  await ok(t.client().post(`${path}/request-link`, { avatar: uuid }));
  await sendHudLink(t.desk, encodeLines([['link', 999, brand.id, uuid]]), undefined);
  await ok(owner.post(`${path}/blocks`, { customer_uuid: uuid, reason: 'Qmarker' }));
  await ensureCustomer(t.desk, brand.id, { uuid, name: 'Qmarker Renamed' });
  return uuid;
}

test('an erasure leaves no marker in any table, and of a blocked avatar only the UUID, until the block is lifted', async () => {
  const brand = await makeBrand(t);
  const uuid = await plantMarkers(brand);
  await ok(brand.owner.delete(`${brand.path}/customers/${uuid}`));
  await sweepFiles(t.desk);
  expect(await tracesOf(t.engine, 'qmarker')).toEqual([]);
  expect(await tracesOf(t.engine, uuid)).toEqual([expect.stringMatching(/^customers /)]);
  await ok(brand.owner.delete(`${brand.path}/blocks/${uuid}`));
  expect(await tracesOf(t.engine, uuid)).toEqual([]);
});

test('another brand keeps its own customer, their name and what it has yet to send them', async () => {
  const [brand, other] = [await makeBrand(t), await makeBrand(t)];
  const { customer } = await makeTicket(t, brand);
  const kept = await makeTicket(t, other, { customer: await makeCustomer(t, other, { avatar: customer }) });
  await makeReply(other.owner, kept.path);
  await ok(brand.owner.delete(`${brand.path}/customers/${customer.uuid}`));
  expect(await knownAvatar(t.desk, customer.uuid)).toBeDefined();
  expect(await t.imsTo(customer.uuid)).toHaveLength(1);
});

test('what release 0.1.0 wrote of a customer in English goes too, under a former name as well', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  const named =
    await rows(`select id, avatar_name, avatar_uuid from customers c where brand_id = ${facts.brandId}
    and avatar_uuid not in (select avatar_uuid from users) and (blocked_at is not null
      or exists (select from notifications where starts_with(message, c.avatar_name || ' rated your help')))`);
  expect(named.length).toBeGreaterThan(1);
  for (const { id, avatar_name } of named) {
    const former = (column: string) => `${column} = replace(${column}, '${avatar_name}', 'Qmarker${id}')`;
    await rows(`update notifications set ${former('message')}`);
    await rows(`update audit_entries set ${former('summary')}`);
  }
  const { t: upgraded, owner, path } = await upgrade();
  for (const { id, avatar_uuid } of named) {
    await ok(owner.delete(`${path}/customers/${avatar_uuid}`));
    expect(await tracesOf(upgraded.engine, `Qmarker${id}\\b`)).toEqual([]);
  }
});
