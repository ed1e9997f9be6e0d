import { describe, expect, test } from 'vitest';
import { outbox } from '#server/grid/outbox/schema.ts';
import { form } from '#server/testing/client.ts';
import { dumpDatabase } from '#server/testing/database.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, makeImage } from '#server/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

const queuedFor = async (uuid: string) =>
  (await t.db.select().from(outbox)).filter((job) => job.avatar_uuid === uuid && job.state === 'queued');

describe('the card', () => {
  test("lists the customer's other tickets and ratings, as far as the member may see them", async () => {
    const { brand, owner, rep } = await makeTeam(t);
    const rated = await makeTicket(t, brand, { subject: 'Rated' });
    const { customer } = rated;
    await makeReply(owner, rated.path, 'Done', { status: 'resolved' });
    await ok(customer.post(`${rated.portal}/rate`, { rating: 4 }));
    const own = await makeTicket(t, brand, { customer, assignee: rep });
    await makeTicket(t, brand, { customer, status: 'trash' });
    await makeTicket(t, brand, { assignee: rep });
    const open = await makeTicket(t, brand, { customer, assignee: rep });

    expect((await ok(owner.get(open.path))).customer).toMatchObject({
      tickets: [
        { id: own.id, rating: null },
        { id: rated.id, subject: 'Rated', rating: 4 },
      ],
      total: 2,
      can: { block: true, erase: true },
    });
    expect((await ok(rep.get(open.path))).customer).toMatchObject({
      tickets: [{ id: own.id }],
      total: 1,
      can: { block: false, erase: false },
    });
  });

  test('a standing note shows beside every ticket, and never to the customer', async () => {
    const { brand, owner, rep } = await makeTeam(t);
    const first = await makeTicket(t, brand);
    const { customer } = first;
    const save = () => rep.put(`${brand.path}/customers/${customer.uuid}/note`, { note: 'Marker <b>' });
    await t.expectRefusal(404, save);
    await makeTicket(t, brand, { customer, assignee: rep });
    await ok(save());
    expect((await ok(owner.get(first.path))).customer.note).toBe('Marker <b>');
    for (const url of [
      first.portal,
      `${brand.path}/customer-tickets`,
      `${brand.path}/customer-tickets/preferences`,
    ])
      expect(JSON.stringify(await ok(customer.get(url)))).not.toContain('Marker');
    await t.expectRefusal(400, () => rep.put(`${brand.path}/customers/nobody/note`, { note: '' }));
  });
});

describe('blocks', () => {
  test('a blocked customer can read but not write, at that brand only, until unblocked', async () => {
    const { brand, manager } = await makeTeam(t);
    const { customer, portal, path } = await makeTicket(t, brand);
    await makeReply(manager, path, 'Done', { status: 'resolved' });
    await ok(manager.post(`${brand.path}/blocks`, { customer_uuid: customer.uuid, reason: 'Adverts' }));
    expect(await ok(manager.get(`${brand.path}/blocks`))).toMatchObject({
      total: 1,
      blocks: [{ customer_uuid: customer.uuid, reason: 'Adverts', blocked_by_name: manager.name }],
    });

    const ticket = { subject: 'S', description: 'D' };
    await t.expectRefusal(403, () => customer.post(`${brand.path}/customer-tickets`, ticket));
    await t.expectRefusal(403, () => customer.post(`${portal}/replies`, { body: 'B' }));
    await t.expectRefusal(403, () => customer.patch(portal, { body: 'B' }));
    await t.expectRefusal(403, () => customer.post(`${portal}/rate`, { rating: 1, comment: 'C' }));
    await ok(customer.get(portal));
    const elsewhere = await makeBrand(t);
    await ok(
      (await makeCustomer(t, elsewhere, { avatar: customer })).post(
        `${elsewhere.path}/customer-tickets`,
        ticket,
      ),
    );

    await ok(manager.delete(`${brand.path}/blocks/${customer.uuid}`));
    await makeReply(customer, portal);
    expect((await ok(manager.get(`${brand.path}/blocks`))).total).toBe(0);
  });

  test('an avatar can be blocked by name before their first visit', async () => {
    const brand = await makeBrand(t);
    const avatar = await makeAvatar(t);
    await ok(brand.owner.post(`${brand.path}/blocks`, { customer_uuid: avatar.name }));
    const customer = await makeCustomer(t, brand, { avatar });
    expect((await ok(customer.get(`${brand.path}/customer-tickets/preferences`))).is_blocked).toBe(true);
  });
});

describe('erasing', () => {
  test('leaves none of their words, name or files, keeps the stars, and spares other customers', async () => {
    const brand = await makeBrand(t);
    const { owner } = brand;
    const customer = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Erasable Sample') });
    const other = await makeTicket(t, brand);
    const fields = {
      subject: 'Qmarker',
      description: 'Qmarker',
      product: 'Qmarker',
      files: await makeImage(),
    };
    const { ticket } = await ok(customer.post(`${brand.path}/customer-tickets`, form(fields)));
    const path = `${brand.path}/tickets/${ticket.id}`;
    await makeReply(owner, path, 'About Qmarker', { status: 'resolved' });
    await ok(owner.post(`${path}/internal-notes`, { noteText: 'Qmarker' }));
    await ok(owner.put(`${brand.path}/customers/${customer.uuid}/note`, { note: 'Qmarker' }));
    await ok(
      customer.post(`${brand.path}/customer-tickets/${ticket.id}/rate`, { rating: 2, comment: 'Qmarker' }),
    );
    await ok(owner.post(`${brand.path}/blocks`, { customer_uuid: customer.uuid, reason: 'Qmarker' }));
    await ok(owner.delete(`${brand.path}/blocks/${customer.uuid}`));
    await ok(owner.post(`${brand.path}/blocks`, { customer_uuid: other.customer.uuid }));

    await ok(owner.delete(`${brand.path}/customers/${customer.uuid}`));
    const { entries } = await ok(owner.get(`${brand.path}/audit-log?area=data`));
    expect(entries.slice(1)).toMatchObject([
      { summary: `Blocked ${other.customer.name}`, changes: [{ to: other.customer.uuid }] },
      { summary: 'Unblocked a customer who was later erased', changes: [] },
      { summary: 'Blocked a customer who was later erased', changes: [] },
    ]);
    // The desk's directory of avatar names belongs to no brand.
    expect(JSON.stringify(await dumpDatabase(t.engine, ['avatars']))).not.toMatch(/qmarker|erasable/i);
    expect((await t.client().get(ticket.files[0].url)).status).toBe(404);
    expect((await customer.get(`${brand.path}/customer-tickets`)).status).toBe(401);
    expect((await ok(owner.get(`${brand.path}/agents/ratings`))).agentRatingStats).toMatchObject([
      { average_rating: 2, total_ratings: 1 },
    ]);
    expect(await ok(owner.get(`${brand.path}/tickets`))).toMatchObject({
      total: 1,
      tickets: [{ id: other.id }],
    });
  });

  test('does not lift a block', async () => {
    const brand = await makeBrand(t);
    const { customer } = await makeTicket(t, brand);
    await ok(brand.owner.post(`${brand.path}/blocks`, { customer_uuid: customer.uuid }));
    await ok(brand.owner.delete(`${brand.path}/customers/${customer.uuid}`));
    const back = await makeCustomer(t, brand, { avatar: customer });
    await t.expectRefusal(403, () =>
      back.post(`${brand.path}/customer-tickets`, { subject: 'S', body: 'B' }),
    );
  });
});

test("the form's extra fields are asked, required, shown and found", async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  const form_fields = { product: 'required', order_id: 'optional' };
  await ok(brand.owner.put(`${brand.path}/form-fields`, { form_fields }));
  await t.expectRefusal(400, () =>
    brand.owner.put(`${brand.path}/form-fields`, { form_fields: { age: 'required' } }),
  );
  expect((await ok(t.client().get(`${brand.path}/landing-page`))).brand.form_fields).toEqual(form_fields);

  const submit = (extra: object) =>
    customer.post(`${brand.path}/customer-tickets`, { subject: 'S', description: 'D', ...extra });
  await t.expectRefusal(400, () => submit({ product: '  ' }));
  expect((await submit({})).body).toMatchObject({ error: 'Product is required', field: 'product' });
  const { ticket } = await ok(submit({ product: 'Gown <red>', order_id: '7781203', bought_at: '' }));
  const found = await ok(brand.owner.get(`${brand.path}/tickets?search=7781203`));
  expect(found.tickets.map(({ id, details }: any) => ({ id, details }))).toEqual([
    { id: ticket.id, details: { product: 'Gown <red>', order_id: '7781203' } },
  ]);
});

test("a customer who stops a brand's IMs gets none from it, not even a queued one, until they resume", async () => {
  const brand = await makeBrand(t);
  const { customer, path } = await makeTicket(t, brand);
  const preferences = `${brand.path}/customer-tickets/preferences`;
  await makeReply(brand.owner, path);
  expect(await queuedFor(customer.uuid)).toHaveLength(1);

  await ok(customer.put(preferences, { ims_stopped: true }));
  const reply = await makeReply(brand.owner, path, 'Done', { status: 'resolved' });
  expect(reply.im_state).toBe('not_sent');
  await t.expectRefusal(409, () => brand.owner.post(`${reply.path}/resend`));
  expect(await queuedFor(customer.uuid)).toEqual([]);

  const elsewhere = await makeBrand(t);
  const there = await makeTicket(t, elsewhere, {
    customer: await makeCustomer(t, elsewhere, { avatar: customer }),
  });
  await makeReply(elsewhere.owner, there.path);
  await ok(customer.put(preferences, { ims_stopped: false }));
  await makeReply(brand.owner, path);
  expect(await queuedFor(customer.uuid)).toHaveLength(2);
});
