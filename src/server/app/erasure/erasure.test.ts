import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import { WIPED } from '#server/grid/outbox/acknowledge.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { encodeLines } from '#server/grid/protocol/lines.ts';
import { importFile } from '#server/integrations/imports/testing/factories.ts';
import { saleNotices } from '#server/integrations/sales-sources/schema.ts';
import { connectSource } from '#server/integrations/sales-sources/testing/factories.ts';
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
  await ok(owner.patch(`${desk}/quick-update`, { tags: ['qmarker-removed'] }));
  await ok(owner.patch(`${desk}/quick-update`, { tags: ['qmarker'] }));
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

test("tags on other customers' tickets are still suggested, unless they name who was erased", async () => {
  const brand = await makeBrand(t);
  const erased = await makeTicket(t, brand, {
    customer: await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Qmarker Former') }),
  });
  await ok(brand.owner.patch(`${erased.path}/quick-update`, { tags: ['shared', 'own'] }));
  await ok(
    brand.owner.patch(`${(await makeTicket(t, brand)).path}/quick-update`, {
      tags: ['shared', 'alt-of-qmarker.former'],
    }),
  );
  await ok(brand.owner.delete(`${brand.path}/customers/${erased.customer.uuid}`));
  expect((await ok(brand.owner.get(`${brand.path}/tags`))).tags).toEqual(['shared']);
});

describe("an erased buyer's sales", () => {
  const buyer = { uuid: randomUUID(), name: 'Qmarker Buyer' };
  const salesAt = async ({ owner, path }: TestBrand) =>
    (await ok(owner.get(`${path}/products`))).products[0].sales;
  const traces = () => tracesOf(t.engine, 'qmarker', buyer.uuid, '7700123');
  const marketplaceFile = (name: string) =>
    `Order Number,Date,Item,Price,Purchaser\n7700123,${t.clock.now().toISOString()},Sample Dress,250,${name}\n`;

  async function openStore() {
    const brand = await makeBrand(t);
    const source = await connectSource(t, brand, 'marketplace');
    const search = async (text: string) =>
      (await ok(brand.owner.get(`${brand.path}/buyers?search=${text}`))).buyers;
    return {
      brand,
      search,
      erase: async () => ok(brand.owner.delete(`${brand.path}/buyers/${(await search('qmarker'))[0].id}`)),
      notice: async (TransactionID = '7700123') => {
        const fields = {
          TransactionID,
          PaymentGross: '250',
          PayerName: buyer.name,
          PayerKey: buyer.uuid,
          ItemName: 'Sample Dress',
        };
        await source.send(new URLSearchParams(fields).toString());
        await expect
          .poll(() => t.db.$count(saleNotices, eq(saleNotices.state, 'waiting')), { timeout: 20_000 })
          .toBe(0);
      },
    };
  }

  test.each([buyer.name, 'Qmarker Renamed'])(
    'come back neither by a repeated notice nor by a file that says %s',
    async (name) => {
      const { brand, notice, erase } = await openStore();
      await notice();
      const file = marketplaceFile(name);
      await erase();
      t.clock.jump(3 * DAY);
      await notice();
      expect(await importFile(t, brand, file)).toMatchObject({ added: 0, known: 1 });
      expect([await salesAt(brand), await traces()]).toEqual([1, []]);
    },
  );

  test('known by name alone, are found and erased, and a late notice is told from a new purchase', async () => {
    const { brand, notice, search, erase } = await openStore();
    await importFile(t, brand, marketplaceFile(buyer.name));
    expect(await search('Qmarker%20Bu')).toMatchObject([{ name: buyer.name, uuid: null, purchases: 1 }]);
    await erase();
    t.clock.jump(3 * DAY);
    await notice();
    expect([await salesAt(brand), await search('qmarker'), await traces()]).toEqual([1, [], []]);

    await notice('7700999');
    expect([await salesAt(brand), await search(buyer.uuid)]).toMatchObject([2, [{ purchases: 1 }]]);
    await erase();
    expect(await traces()).toEqual([]);
  });

  test('that the desk first hears of after the erasure are counted without a name', async () => {
    const brand = await makeBrand(t);
    await makeCustomer(t, brand, { avatar: buyer });
    const file = marketplaceFile(buyer.name);
    await ok(brand.owner.delete(`${brand.path}/customers/${buyer.uuid}`));
    await importFile(t, brand, file);
    expect([await salesAt(brand), await traces()]).toEqual([1, []]);
  });
});
