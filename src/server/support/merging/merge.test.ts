import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, signIn } from '#server/testing/factories.ts';
import {
  makeReply,
  makeTeam,
  makeTicket,
  moveToTrash,
  ok,
  type TestTicket,
} from '../tickets/testing/factories.ts';

const t = useDesk();

async function twoTickets() {
  const team = await makeTeam(t);
  const into = await makeTicket(t, team.brand, { subject: 'Dress' });
  t.clock.advance(MINUTE);
  const from = await makeTicket(t, team.brand, {
    customer: into.customer,
    subject: 'Lantern',
    body: 'Flickers',
    priority: 'high',
  });
  const merge = (a: TestTicket, b: { id: number }) => team.manager.post(`${a.path}/merge`, { into: b.id });
  return { ...team, from, into, merge };
}

test('the survivor has both threads in order, and the work of both', async () => {
  const { brand, owner, from, into, merge } = await twoTickets();
  const { customer } = from;
  t.clock.advance(MINUTE);
  await makeReply(owner, into.path, 'Sent again', { status: 'resolved', add_tags: ['redelivery'] });
  t.clock.advance(MINUTE);
  await makeReply(customer, from.portal, 'Only at dusk');
  await makeReply(owner, from.path, 'Secret', { is_internal: true, add_tags: ['lights'] });
  await ok(owner.post(`${from.path}/internal-notes`, { noteText: 'Secret note' }));
  const { waiting_since } = (await ok(owner.get(from.path))).ticket;
  const ims = await t.imsTo(customer.uuid);
  expect((await ok(owner.get(`${from.path}/merge`))).tickets).toMatchObject([{ id: into.id }]);

  await ok(merge(from, into));
  const survivor = await ok(owner.get(into.path));
  const thread = ['Lantern\n\nFlickers', 'Sent again', 'Only at dusk'].map((body) => ({ body }));
  expect(survivor).toMatchObject({
    ticket: { status: 'pending', priority: 'high', tags: ['redelivery', 'lights'], waiting_since },
    replies: [...thread, { body: 'Secret', is_internal: true }],
    notes: [{ note_text: 'Secret note' }],
  });
  expect(survivor.activity).toContainEqual(expect.objectContaining({ kind: 'merge', from: String(from.id) }));
  expect(await ok(owner.get(from.path))).toMatchObject({
    ticket: { status: 'closed', merged_into: into.id, can: { statuses: ['archived', 'trash'] } },
    replies: [],
  });

  expect((await ok(customer.get(from.portal))).ticket).toMatchObject({
    merged_into: into.id,
    can: { rate: false },
  });
  const seen = await ok(customer.get(into.portal));
  expect(seen.replies).toMatchObject(thread);
  expect(seen.replies.map(({ edit }: { edit: { canEdit: boolean } }) => edit.canEdit)).toEqual([
    false,
    false,
    true,
  ]);
  expect(JSON.stringify(seen)).not.toContain('Secret');
  expect(await t.imsTo(customer.uuid)).toEqual(ims);
  for (const search of ['lantern', 'flickers', 'dusk'])
    expect(
      (await ok(owner.get(`${brand.path}/tickets?status=active&search=${search}`))).tickets,
    ).toMatchObject([{ id: into.id }]);
});

test('other customers, other brands, itself and closed tickets are refused', async () => {
  const { brand, owner, from, into, merge } = await twoTickets();
  const stranger = await makeTicket(t, brand);
  const elsewhere = await makeTicket(t, (await makeTeam(t)).brand);
  await t.expectRefusal(409, () => merge(from, stranger));
  await t.expectRefusal(404, () => merge(from, elsewhere));
  await t.expectRefusal(400, () => merge(from, from));
  await ok(merge(from, into));
  await t.expectRefusal(409, () => merge(from, into));
  await t.expectRefusal(409, () => merge(into, from));
  await t.expectRefusal(409, () => owner.patch(`${from.path}/quick-update`, { status: 'in_progress' }));
});

test('of two opposite merges one wins, and a later merge keeps the pointer current', async () => {
  const { brand, owner, from, into, merge } = await twoTickets();
  const answers = await Promise.all([merge(from, into), merge(into, from)]);
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  const last = await makeTicket(t, brand, { customer: from.customer });
  await ok(merge(answers[0].status === 200 ? into : from, last));
  for (const { path } of [from, into]) expect((await ok(owner.get(path))).ticket.merged_into).toBe(last.id);
});

test('an image outlives the ticket that it came with', async () => {
  const { brand, owner } = await makeTeam(t);
  const customer = await makeCustomer(t, brand);
  const into = await makeTicket(t, brand, { customer });
  const fields = { subject: 'Picture', description: 'See', files: await makeImage() };
  const { ticket } = await ok(customer.post(`${brand.path}/customer-tickets`, form(fields)));
  const path = `${brand.path}/tickets/${ticket.id}`;
  await ok(owner.post(`${path}/merge`, { into: into.id }));
  await moveToTrash(owner, path);
  await ok(owner.delete(path));
  t.clock.advance(2 * DAY);
  await t.sweep();
  const { replies } = await ok((await signIn(t, owner)).get(into.path));
  expect((await t.client().get(replies[0].files[0].url)).status).toBe(200);
});

test('a rating moves with the answer that it was given for, and is not asked for again', async () => {
  const { brand, owner, from, into, merge } = await twoTickets();
  const { customer } = from;
  await makeReply(owner, from.path, 'Mended', { status: 'resolved' });
  await ok(customer.post(`${from.portal}/rate`, { rating: 5 }));
  await ok(merge(from, into));
  await ok(owner.patch(`${into.path}/quick-update`, { status: 'resolved' }));
  expect(await ok(customer.get(into.portal))).toMatchObject({
    ticket: { can: { rate: false } },
    rating: { rating: 5 },
  });
  await t.expectRefusal(409, () => customer.post(`${into.portal}/rate`, { rating: 1 }));

  const last = await makeTicket(t, brand, { customer });
  await makeReply(owner, last.path, 'Mended', { status: 'resolved' });
  await ok(customer.post(`${last.portal}/rate`, { rating: 3 }));
  await ok(merge(into, last));
  expect((await ok(owner.get(last.path))).rating).toMatchObject({ rating: 3 });
  expect((await ok(owner.get(`${brand.path}/agents/${owner.id}/ratings/details`))).total).toBe(2);
});

test('a ticket that is deleted for good takes along those that were emptied into it', async () => {
  const { brand, owner, from, into, merge } = await twoTickets();
  const other = await makeTicket(t, brand, { customer: from.customer });
  await ok(merge(from, into));
  await moveToTrash(owner, into.path);
  await ok(owner.get(from.path));
  await ok(owner.delete(into.path));
  await t.expectRefusal(404, () => owner.patch(`${from.path}/quick-update`, { status: 'in_progress' }));
  expect((await ok(owner.get(`${brand.path}/tickets`))).tickets).toMatchObject([{ id: other.id }]);
});

test('the survivor is rated for whoever answered last in either ticket', async () => {
  const { brand, owner, manager, from, into, merge } = await twoTickets();
  await makeReply(owner, into.path, 'Sent', { status: 'resolved' });
  t.clock.advance(MINUTE);
  await makeReply(manager, from.path, 'Mended', { status: 'resolved' });
  await ok(merge(from, into));
  await ok(into.customer.post(`${into.portal}/rate`, { rating: 4 }));
  expect((await ok(owner.get(`${brand.path}/agents/ratings`))).agentRatingStats).toMatchObject([
    { agent_id: manager.id },
  ]);
});

test('what staff wrote for a customer stays theirs, and answers nothing', async () => {
  const { brand, owner } = await makeTeam(t);
  const into = await makeTicket(t, brand);
  const { customer } = into;
  t.clock.advance(MINUTE);
  const { ticket } = await ok(
    owner.post(`${brand.path}/tickets`, {
      customer_uuid: customer.uuid,
      subject: 'Refund',
      body: 'L$100 agreed',
    }),
  );
  await ok(owner.post(`${brand.path}/tickets/${ticket.id}/merge`, { into: into.id }));
  const [moved] = (await ok(customer.get(into.portal))).replies;
  expect(moved).toMatchObject({ user_id: owner.id, display_name: owner.name, edit: { canEdit: false } });
  await t.expectRefusal(403, () =>
    customer.patch(`${into.portal}/replies/${moved.id}`, { message: 'L$900 agreed' }),
  );
  expect((await ok(owner.get(`${brand.path}/insights`))).totals.answered).toBe(0);
});

test('the survivor has the product and the order of both', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  const open = async (details: object) =>
    (await ok(customer.post(`${brand.path}/customer-tickets`, { subject: 'S', body: 'B', ...details })))
      .ticket.id;
  const from = await open({ product: 'Lantern', order_id: '111', bought_at: 'Main store' });
  const into = await open({ product: 'Dress', order_id: '222', bought_at: 'Main store' });
  const { ticket } = await ok(brand.owner.post(`${brand.path}/tickets/${from}/merge`, { into }));
  expect(ticket.details).toEqual({
    product: 'Dress, Lantern',
    order_id: '222, 111',
    bought_at: 'Main store',
  });
});
