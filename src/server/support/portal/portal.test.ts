import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { HOUR } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, markRelayOnline } from '#server/testing/factories.ts';
import { makeReply, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test("the public home shows the brand's face and none of its settings", async () => {
  const brand = await makeBrand(t);
  const customizations = { custom_message: '', social_links: {} };
  expect(await ok(t.client().get(`${brand.path}/landing-page`))).toEqual({
    brand: {
      id: brand.id,
      name: brand.name,
      description: '',
      logo_url: null,
      look: { accent: null, banner_url: null, palette: null, slug: null, theme: 'dark', versions: {} },
      slurl: null,
      kiosk_slurl: null,
      faqs_enabled: true,
      form_fields: {},
      response_hours: 24,
      has_business_hours: false,
      answer_by: expect.any(String),
      sends_ims: true,
      accepts_tickets: true,
      web_sign_in_enabled: false,
      ...customizations,
    },
    customizations,
  });
  await t.expectRefusal(404, () => t.client().get('/api/brands/999999/landing-page'));
});

describe('identity', () => {
  test('a customer_uuid gets nobody in', async () => {
    const brand = await makeBrand(t);
    const { portal, customer } = await makeTicket(t, brand);
    const other = await makeCustomer(t, brand);
    const list = `${brand.path}/customer-tickets`;
    const customer_uuid = customer.uuid;
    for (const [caller, status] of [
      [t.client(), 401],
      [other, 403],
    ] as const) {
      for (const url of [list, portal, `${portal}/replies`, `${list}/pending-ratings`]) {
        await t.expectRefusal(status, () => caller.get(`${url}?customer_uuid=${customer_uuid}`));
      }
      await t.expectRefusal(status, () =>
        caller.post(list, form({ customer_uuid, subject: 'S', description: 'D' })),
      );
      await t.expectRefusal(status, () =>
        caller.post(`${portal}/replies`, form({ customer_uuid, body: 'B' })),
      );
      await t.expectRefusal(status, () => caller.post(`${portal}/close`, { customer_uuid }));
    }
    await ok(customer.get(`${portal}?customer_uuid=${customer_uuid.toUpperCase()}`));
  });

  test("another customer's ticket does not exist", async () => {
    const brand = await makeBrand(t);
    const { portal } = await makeTicket(t, brand);
    const other = await makeCustomer(t, brand);
    expect((await ok(other.get(`${brand.path}/customer-tickets`))).tickets).toEqual([]);
    await t.expectRefusal(404, () => other.get(portal));
    await t.expectRefusal(404, () => other.patch(portal, { body: 'B' }));
    for (const tail of ['replies', 'close', 'rate', 'dismiss-rating']) {
      await t.expectRefusal(404, () => other.post(`${portal}/${tail}`, { body: 'B', rating: 1 }));
    }
  });

  test("one brand's token fails at another, even for the same avatar", async () => {
    const [here, there] = [await makeBrand(t), await makeBrand(t)];
    const { id, portal, customer } = await makeTicket(t, there);
    const sameAvatar = await makeCustomer(t, here, { avatar: customer });
    await t.expectRefusal(401, () => sameAvatar.get(portal));
    await t.expectRefusal(404, () => sameAvatar.get(`${here.path}/customer-tickets/${id}`));
  });
});

test('the form checks its fields, and takes five tickets an hour', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  const open = (fields = {}) =>
    customer.post(`${brand.path}/customer-tickets`, { subject: 'S', description: 'D', ...fields });
  for (const [fields, error] of [
    [{ subject: ' ' }, 'Subject is required'],
    [{ subject: 'a'.repeat(201) }, 'Subject cannot exceed 200 characters'],
    [{ description: undefined }, 'Description is required'],
    [{ email: 'nobody@home' }, 'Please enter a valid email address'],
  ] as const) {
    expect((await t.expectRefusal(400, () => open(fields))).error).toBe(error);
  }

  const { ticket } = await ok(open({ email: 'me@shop.example', priority: 'high' }));
  expect((await ok(brand.owner.get(`${brand.path}/tickets/${ticket.id}`))).ticket).toMatchObject({
    customer_email: 'me@shop.example',
    priority: 'medium',
    is_unread: true,
  });
  for (let more = 0; more < 4; more++) await ok(open({ email: '' }));
  await t.expectRefusal(429, open);
  t.clock.advance(HOUR);
  await ok(open());
  expect(await ok(customer.get(`${brand.path}/customer-tickets?limit=3`))).toMatchObject({
    total: 6,
    tickets: [{}, {}, {}],
  });
});

test('a customer edits their latest message until staff answer', async () => {
  const brand = await makeBrand(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const refusal = async (url: string) =>
    (await t.expectRefusal(403, () => customer.patch(url, { body: 'Edited' }))).error;
  await ok(brand.owner.patch(`${path}/mark-read`));
  await ok(customer.patch(portal, { body: 'Better' }));
  expect((await ok(brand.owner.get(path))).ticket).toMatchObject({ body: 'Better', is_unread: true });

  const first = await makeReply(customer, portal);
  const second = await makeReply(customer, portal);
  expect(await refusal(portal)).toMatch(/^Cannot edit initial message when customer replies exist/);
  expect(await refusal(first.path)).toBe('You can only edit your most recent reply');
  expect((await ok(customer.patch(second.path, { message: 'Better' }))).reply.edited_by_avatar_name).toBe(
    customer.name,
  );

  const answer = await makeReply(brand.owner, path);
  const { replies } = await ok(customer.get(`${portal}/replies`));
  expect(replies.map(({ uuid }: any) => uuid)).toEqual([customer.uuid, customer.uuid, brand.owner.uuid]);
  expect(await refusal(portal)).toBe('Brand member has replied');
  expect(await refusal(second.path)).toBe('Brand member has replied');
  expect(await refusal(`${portal}/replies/${answer.id}`)).toBe('You can only edit your own messages');

  const third = await makeReply(customer, portal);
  await ok(customer.post(`${portal}/close`));
  expect(await refusal(third.path)).toBe(
    'Cannot edit messages in closed, resolved, archived, or trashed tickets',
  );
});

test('a fresh link goes to those with a ticket, three times an hour, and the answer tells nothing', async () => {
  const brand = await makeBrand(t);
  const ask = (avatar: string) => t.client().post(`${brand.path}/request-link`, { avatar });
  const known = await makeCustomer(t, brand, { avatar: { uuid: randomUUID(), name: 'Kiosk Reported' } });
  await makeTicket(t, brand, { customer: known });
  const ticketless = await makeCustomer(t, brand);
  for (const name of [known.name, 'nobody']) await t.expectRefusal(409, () => ask(name));

  await markRelayOnline(t);
  const answers = new Set();
  for (const name of [
    'kiosk.reported',
    ' KIOSK  reported',
    known.uuid,
    known.name,
    ticketless.name,
    'nobody',
  ]) {
    answers.add(JSON.stringify(await ok(ask(name))));
  }
  expect(answers.size).toBe(1);
  await ok(ask(known.uuid));
  const refusals = [await t.expectRefusal(429, () => ask(known.name))];
  for (let more = 0; more < 2; more++) await ok(ask('nobody'));
  refusals.push(await t.expectRefusal(429, () => ask('nobody')));
  expect(refusals[0]).toEqual(refusals[1]);
  expect(await t.imsTo(ticketless.uuid)).toEqual([]);
  const ims = await t.imsTo(known.uuid);
  expect(ims).toHaveLength(5);
  const { token } = await ok(
    t.client().get(`/api/customer-token-by-code?${/code=[\w-]+/.exec(ims[0]!)![0]}`),
  );
  expect((await ok(t.client(token).get(`${brand.path}/customer-tickets`))).total).toBe(1);
});
