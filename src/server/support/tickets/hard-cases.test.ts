import { expect, test } from 'vitest';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeCustomer, makeImage } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeReply, makeTeam, makeTicket, ok } from './testing/factories.ts';

const t = useDesk();
const SINGER = '👩🏽‍🎤';

test('no preview or IM cuts inside a character, and the IM keeps its link', async () => {
  const { brand, owner } = await makeTeam(t);
  const { id, path, portal, customer } = await makeTicket(t, brand);
  const messages = [
    `${'a'.repeat(99)}${SINGER} and more`,
    'ドレスが届きません。'.repeat(200),
    SINGER.repeat(2000),
  ];
  for (const message of messages) await makeReply(owner, path, message);
  expect((await ok(customer.get(portal))).replies.map(({ message }: any) => message)).toEqual(messages);

  const ims = await t.imsTo(customer.uuid);
  expect(ims[0]).toContain(`"${'a'.repeat(99)}${SINGER}…"`);
  expect(ims[2]).toMatch(new RegExp(`"(${SINGER})+…\n`));
  for (const im of ims) {
    expect(byteLength(im)).toBeLessThanOrEqual(LIMITS.imBytes);
    const code = new URL(im.split('\n').at(-1)!).searchParams.get('code');
    expect(await ok(t.client().get(`/api/customer-token-by-code?code=${code}`))).toMatchObject({
      ticketId: id,
    });
  }
  const refusal = await t.expectRefusal(400, () =>
    owner.post(`${path}/replies`, { message: SINGER.repeat(2001) }),
  );
  expect(refusal.error).toBe('Message cannot exceed 2000 characters');
});

test('text is neither escaped nor expanded: after saving, after two edits, and in the IM', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const text = 'Rez at <128, 64, 22> & thanks <3 [DIRECT_LINK] $& &amp;';
  const reply = await makeReply(owner, path, text);
  expect(reply.message).toBe(text);
  expect((await t.imsTo(customer.uuid))[0]).toContain(`"${text}"`);
  const once = (await ok(owner.patch(reply.path, { message: `${reply.message}!` }))).reply;
  await ok(owner.patch(reply.path, { message: once.message.slice(0, -1) }));
  expect((await ok(customer.get(portal))).replies[0].message).toBe(text);
});

test('files with awkward names open under those names', async () => {
  const { brand, owner } = await makeTeam(t);
  const customer = await makeCustomer(t, brand);
  const names = ['größe "v2".png', `${'n'.repeat(246)}.jpg`];
  const files = await Promise.all(names.map((name) => makeImage(name)));
  const { ticket } = await ok(
    customer.post(`${brand.path}/customer-tickets`, form({ subject: 'Size', description: 'See', files })),
  );
  await t.sweep();

  const links = (await ok(owner.get(`${brand.path}/tickets/${ticket.id}`))).ticket.files;
  expect(links.map(({ originalName }: any) => originalName)).toEqual(names);
  for (const { url } of links) {
    expect(await t.client().get(url)).toMatchObject({
      status: 200,
      headers: { 'content-type': expect.stringMatching(/^image/) },
    });
    expect((await t.client().get(url.split('?')[0])).status).toBe(404);
  }
});

test('an endless file name is cut short enough for the header that serves the file', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  const files = await makeImage(`a${'\u0301'.repeat(20_000)}.png`);
  const { reply } = await ok(owner.post(`${path}/replies`, form({ message: 'See', files })));
  const { status, headers } = await t.client().get(reply.files[0].url);
  expect(status).toBe(200);
  expect(headers['content-disposition'].length).toBeLessThan(4000);
});

test('a form sent to a call that takes no files is told to use JSON', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  const refusal = await t.expectRefusal(415, () =>
    owner.post(`${path}/internal-notes`, form({ noteText: 'Sample note' })),
  );
  expect(refusal.error).toBe('Send the body as application/json.');
});

test('a fourth file, or one that is no image, is refused by name', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  const send = (files: File[]) =>
    t.expectRefusal(400, () => owner.post(`${path}/replies`, form({ message: 'See', files })));
  expect((await send(Array(4).fill(await makeImage()))).error).toBe('Maximum 3 files allowed');
  expect((await send([new File(['text'], 'a.png')])).error).toBe(
    'a.png is not a valid image file (PNG/JPG/GIF/WebP only)',
  );
});

test('a double click and a resend make one ticket and one reply, with one IM each', async () => {
  const { brand, owner } = await makeTeam(t);
  const customer = await makeCustomer(t, brand);
  const headers = { 'idempotency-key': 'one-click' };
  const image = await makeImage();
  const thrice = async (call: () => ReturnType<typeof owner.post>) => [
    ...(await Promise.all([ok(call()), ok(call())])),
    await ok(call()),
  ];

  const fields = { subject: 'Slow line', description: 'Text', files: image };
  const created = await thrice(() => customer.post(`${brand.path}/customer-tickets`, form(fields), headers));
  expect(new Set(created.map(({ ticket }) => ticket.id)).size).toBe(1);
  expect((await ok(owner.get(`${brand.path}/tickets`))).total).toBe(1);
  expect(await t.imsTo(owner.uuid)).toHaveLength(1);

  const path = `${brand.path}/tickets/${created[0].ticket.id}`;
  await thrice(() => owner.post(`${path}/replies`, { message: 'Sorry', status: 'closed' }, headers));
  expect((await ok(owner.get(path))).replies).toHaveLength(1);
  expect((await t.imsTo(customer.uuid)).filter((im) => im.includes('Sorry'))).toHaveLength(1);
});

test('notes and internal replies reach no customer response, frame or IM, and only the team finds them', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const socket = await openSocket(t, customer.token);
  const seen = () =>
    Promise.all(
      [portal, `${portal}/replies`, `${brand.path}/customer-tickets`].map((url) => ok(customer.get(url))),
    );
  const before = await seen();

  t.clock.advance(MINUTE);
  const internal = form({ message: 'zebrafish', is_internal: true, files: await makeImage('zebrafish.png') });
  const { reply } = await ok(owner.post(`${path}/replies`, internal));
  await ok(owner.patch(`${path}/replies/${reply.id}`, { message: 'zebrafish again' }));
  await ok(owner.post(`${path}/internal-notes`, { noteText: 'zebrafish' }));
  await t.expectRefusal(409, () => owner.post(`${path}/replies/${reply.id}/resend`));
  await t.expectRefusal(404, () => customer.get(`${portal}/replies/${reply.id}/can-edit`));

  expect(await seen()).toEqual(before);
  expect(await socket.received()).toEqual([]);
  expect(await t.imsTo(customer.uuid)).toEqual([]);

  await ok(customer.patch(portal, { body: 'An edit, which indexes the ticket again' }));
  expect((await ok(owner.get(`${brand.path}/tickets?search=zebrafish`))).total).toBe(1);
  const asCustomer = (search: string) => ok(customer.get(`${brand.path}/customer-tickets?search=${search}`));
  expect(await asCustomer('zebrafish')).toEqual(await asCustomer('giraffe'));
  expect(await socket.received()).toMatchObject([{ type: 'ticket' }]);
});

const ODD_VALUES = [
  1e30,
  -1,
  1.5,
  2 ** 31,
  '9'.repeat(30),
  '\u0000',
  'a\ud800',
  "' & :* \\",
  true,
  null,
  [],
  ['a'],
  { a: 1 },
];

test('an odd value in any field is cleaned, or refused with the name of the field', async () => {
  const { brand, owner } = await makeTeam(t);
  const { id, path, portal, customer } = await makeTicket(t, brand);
  const calls = [
    [
      owner,
      'POST',
      `${brand.path}/tickets`,
      { customer_uuid: customer.uuid, subject: 'S', body: 'B', priority: 'low', assigned_to: owner.id },
    ],
    [owner, 'PATCH', `${path}/quick-update`, { status: 'pending', priority: 'low', assigned_to: owner.id }],
    [
      owner,
      'POST',
      `${brand.path}/tickets/bulk`,
      { action: 'update', ids: [id], changes: { priority: 'low' } },
    ],
    [owner, 'POST', `${path}/replies`, { message: 'M', is_internal: true, status: 'pending' }],
    [owner, 'POST', `${path}/internal-notes`, { noteText: 'N' }],
    [owner, 'POST', '/api/notifications/dismiss', { ids: [1] }],
    [
      customer,
      'POST',
      `${brand.path}/customer-tickets`,
      { subject: 'S', description: 'D', email: 'a@b.example' },
    ],
    [customer, 'POST', `${portal}/rate`, { rating: 3, comment: 'C' }],
  ] as const;
  for (const [caller, method, url, fields] of calls) {
    for (const field of Object.keys(fields)) {
      for (const value of ODD_VALUES) {
        const { status, body } = await caller.send(method, url, { ...fields, [field]: value });
        expect(status, `${url} ${field} ${JSON.stringify(value)}`).toBeLessThan(500);
        if (status === 400) expect(body.field).toContain(field);
      }
    }
  }
});

test('so is an odd value in a query or a path', async () => {
  const { brand, owner } = await makeTeam(t);
  for (const value of [
    '9'.repeat(30),
    '-1',
    '%00',
    '%ff',
    '%27%26%3A*%5C',
    '1e3',
    '1-99999999999999999999999',
    '1&page=2&search=a',
  ]) {
    for (const field of ['page', 'limit', 'search', 'status', 'priority', 'assigned_to', 'unread', 'sort']) {
      const { status, body } = await owner.get(`${brand.path}/tickets?${field}=${value}`);
      expect([200, 400], `${field}=${value}`).toContain(status);
      if (status === 400) expect(body.field).toBeDefined();
    }
    expect([400, 404]).toContain((await owner.get(`${brand.path}/tickets/${value}`)).status);
  }
});
