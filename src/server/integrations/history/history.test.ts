import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { sweep } from '#server/app/sweeps.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeMember,
  markRelayOnline,
  type TestBrand,
} from '#server/testing/factories.ts';
import { runImports } from '../import-job/run-imports.ts';
import { requireImport } from '../imports/queries.ts';
import { makeRule } from '../rules/testing/factories.ts';
import { cutOffNetwork } from '../webhooks/testing/receiver.ts';
import { importHistory as importSteps } from './import-history.ts';
import { historyForm, importHistory, uploadHistory } from './testing/factories.ts';

const t = useDesk({ env: { BILLING: 'on' } });

const file = (...lines: string[]) => lines.join('\r\n');
const HEADINGS = 'Date,Avatar,Subject,Message,Status,Ticket Number';
const ticketsOf = async ({ owner, path }: TestBrand, query = '') =>
  (await ok(owner.get(`${path}/tickets?status=all&sort=id&limit=100&${query}`))).tickets;
const detailOf = async (brand: TestBrand, at = 0) =>
  ok(brand.owner.get(`${brand.path}/tickets/${(await ticketsOf(brand))[at].id}`));
const jsonl = (...tickets: object[]) => tickets.map((ticket) => JSON.stringify(ticket)).join('\n');
const undo = async ({ owner }: TestBrand, { path }: { path: string }) => {
  await ok(owner.post(`${path}/undo`));
  await runImports(t.desk);
  return (await ok(owner.get(path))).import;
};

describe('a CSV file', () => {
  test('keeps dates, old numbers and long messages, and reads statuses as others mean them', async () => {
    const brand = await makeBrand(t);
    const long = 'word '.repeat(2000).trim();
    const mapping = {
      created_at: 'When',
      avatar: 'who',
      subject: 'About',
      message: 'Said',
      status: 'How',
      number: 'Ref',
    };
    const csv = file(
      'Ref,When,Who,About,How,Said',
      `A-4821,2021-03-04T10:00:00+01:00,sample.buyer,Long,Pending,${long}`,
      '2,2021-03-05 10:00,Sample Buyer,,Open,"<p>One &amp;\n two</p><ul><li>Rez at &lt;1, 2&gt;</li></ul>"',
      '3,2021-03-06 10:00,Other Resident,Plain,Solved,"I <3 it at <128, 64, 22>\nred, green, blue, pink, teal, grey"',
      '4,2021-03-07 10:00,Other,No message,,',
    );
    expect(await importHistory(t, brand, csv, { mapping: JSON.stringify(mapping) })).toMatchObject({
      status: 'done',
      added: 4,
      problems: [],
    });
    const tickets = await ticketsOf(brand);
    expect(tickets).toMatchObject([
      {
        old_number: 'A-4821',
        body: long,
        status: 'in_progress',
        waiting_since: null,
        created_at: '2021-03-04T09:00:00.000Z',
      },
      {
        subject: 'One & two - Rez at <1, 2>',
        body: 'One & two\n\n- Rez at <1, 2>',
        status: 'pending',
        waiting_since: '2021-03-05T10:00:00.000Z',
        is_overdue: false,
      },
      {
        body: 'I <3 it at <128, 64, 22>\nred, green, blue, pink, teal, grey',
        status: 'resolved',
        customer_avatar_name: 'Other',
      },
      { body: 'No message', status: 'closed', updated_at: '2021-03-07T10:00:00.000Z' },
    ]);
    expect(new Set(tickets.map(({ customer_uuid }: any) => customer_uuid)).size).toBe(2);
    for (const search of ['4821', '%234821', 'a-4821'])
      expect(await ticketsOf(brand, `search=${search}`)).toMatchObject([{ subject: 'Long' }]);
  });

  test.each([
    [
      'google_forms',
      file(
        'Timestamp,Your avatar name (not the display name),What went wrong? Describe it,Body',
        '2024/03/01 2:05:09 PM GMT+1,Sample Buyer,Hem flickers,Petite',
      ),
      { subject: 'Hem flickers', status: 'closed', created_at: '2024-03-01T13:05:09.000Z' },
    ],
    [
      'osticket',
      file(
        '\ufeffTicket Number;Date Created;Subject;From;From Email;Priority;Help Topic;Current Status;Body type',
        '004711;13.03.2024 14:05;Hem;Sample Buyer;sample@example.com;Emergency;Fit;Open;Petite',
      ),
      {
        old_number: '004711',
        priority: 'high',
        tags: ['fit'],
        status: 'pending',
        customer_email: 'sample@example.com',
        created_at: '2024-03-13T14:05:00.000Z',
      },
    ],
  ])('of %s is recognised, and its other columns go in a note', async (preset, csv, ticket) => {
    const brand = await makeBrand(t);
    const { path } = await uploadHistory(brand, csv, { start: 'false' });
    expect((await ok(brand.owner.post(`${path}/preview`, {}))).preview).toMatchObject({
      preset,
      missing: [],
    });
    await ok(brand.owner.post(`${path}/start`, { zone: 'UTC' }));
    await runImports(t.desk);
    expect(await detailOf(brand)).toMatchObject({
      ticket: { ...ticket, customer_avatar_name: 'Sample Buyer' },
      notes: [{ note_text: expect.stringMatching(/^Body.*: Petite$/) }],
    });
  });

  test("of the desk's own comes back as it went, Pending included", async () => {
    const [from, to] = [await makeBrand(t), await makeBrand(t)];
    await makeTicket(t, from, { subject: '=1+1', body: '-2\nSecond line', priority: 'low' });
    await importHistory(t, to, (await from.owner.get(`${from.path}/tickets/export.csv`)).raw);
    const [{ subject, body, status, priority, customer_uuid, created_at }] = await ticketsOf(from);
    expect(await ticketsOf(to)).toMatchObject([
      { subject, body, status, priority, customer_uuid, created_at },
    ]);
  });

  test('is asked about, and never guessed at, when day and month could be either way round', async () => {
    const brand = await makeBrand(t);
    const csv = file(HEADINGS, '03/04/2024 10:00,Sample,Hem,,,');
    expect(await brand.owner.post(`${brand.path}/imports`, historyForm(csv))).toMatchObject({
      status: 400,
      body: { field: 'date_order' },
    });
    const { path } = await uploadHistory(brand, csv, { start: 'false' });
    const { questions } = (await ok(brand.owner.post(`${path}/preview`, {}))).preview;
    expect(questions.map(({ about }: any) => about)).toEqual(['date_order', 'zone']);
    await t.expectRefusal(400, () => brand.owner.post(`${path}/start`, { date_order: 'day_first' }));
    await importHistory(t, brand, csv, { date_order: 'day_first', zone: 'America/Los_Angeles' });
    expect(await ticketsOf(brand)).toMatchObject([{ created_at: '2024-04-03T17:00:00.000Z' }]);
  });

  test('gives back each faulty row with its reason, and goes on', async () => {
    const brand = await makeBrand(t);
    const rows = [
      'soon,Sample,=A,,,',
      '2024-03-20,,B,,,',
      '2024-03-20,Sample,C,,Escalated,',
      '2024-03-20,Sample,"D,,,',
      '2024-03-20,Sample,Fine,,,',
    ];
    const done = await importHistory(t, brand, file(HEADINGS, ...rows));
    expect(done).toMatchObject({ status: 'done', added: 1, unreadable: 4 });
    const rejected = async () =>
      parse((await brand.owner.get(`${done.path}/rejected`)).raw, {
        bom: true,
        relax_column_count: true,
      }).map((row) => row.slice(0, 5));
    expect(await rejected()).toEqual([
      ['Line in the file', 'Why it was not read', 'Date', 'Avatar', 'Subject'],
      ['2', 'Its date is not a date.', 'soon', 'Sample', "'=A"],
      ['3', 'It names no customer.', '2024-03-20', '', 'B'],
      ['4', expect.stringContaining('Its status'), '2024-03-20', 'Sample', 'C'],
      ['5', expect.stringContaining('quotation mark'), rows[3]],
    ]);
    await ok(brand.owner.delete(`${brand.path}/customers/${(await ticketsOf(brand))[0].customer_uuid}`));
    expect(await rejected()).toHaveLength(1);
    expect(await importHistory(t, brand, file(HEADINGS, rows[4]!))).toMatchObject({ added: 0, known: 1 });
  });

  test('of FAQs or saved replies is imported once, and an undo leaves what was edited', async () => {
    const brand = await makeBrand(t);
    const list = async (tail: string) => ok(brand.owner.get(`${brand.path}/${tail}`));
    const faqs = file(
      'Question,Answer',
      'Sizes?,"S < M\n\nand L"',
      'Gifts?,<p>Yes<script>x</script></p>',
      ',No question',
    );
    const first = await importHistory(t, brand, faqs);
    expect(first).toMatchObject({ added: 2, unreadable: 1 });
    expect(await importHistory(t, brand, faqs)).toMatchObject({ added: 0, known: 2 });
    const [sizes, gifts] = (await list('faqs')).faqs;
    expect([sizes.answer, gifts.answer]).toEqual(['<p>S &lt; M</p><p>and L</p>', '<p>Yes</p>']);
    await ok(brand.owner.put(`${brand.path}/faqs/${gifts.id}`, { question: 'Presents?' }));
    await undo(brand, first);
    expect((await list('faqs')).faqs).toMatchObject([{ question: 'Presents?' }]);

    const replies = await importHistory(t, brand, file('title,response', 'Hello,<p>Hi [FIRST_NAME]</p>'));
    expect((await list('saved-replies')).saved_replies).toMatchObject([
      { name: 'Hello', body: 'Hi [FIRST_NAME]' },
    ]);
    await undo(brand, replies);
    expect((await list('saved-replies')).saved_replies).toEqual([]);
  });
});

const conversation = (id: number, name: string, more: object = {}) => ({
  id,
  subject: `Sample ${id}`,
  status: 'solved',
  customer: { name },
  messages: [
    { from: 'customer', body: 'It flickers', created_at: '2024-03-01T10:00:00Z' },
    { from: 'note', author: 'Former Helper', body: 'Secret plan' },
    {
      from: 'staff',
      author: 'Former Helper',
      body: '<p>Try <b>this</b></p>',
      created_at: '2024-03-01T11:00:00Z',
    },
  ],
  ...more,
});

test("JSON Lines bring whole conversations with their authors' names, which the avatar finds on turning up", async () => {
  const brand = await makeBrand(t);
  const lines = `${jsonl(conversation(1, 'late.comer'))}\n{"id": 2\n\n${jsonl({ id: 3 })}\n`;
  expect((await importHistory(t, brand, lines, { source: 'jsonl' })).problems).toEqual([
    { line: 2, reason: expect.stringContaining('not a JSON object') },
    { line: 4, reason: expect.stringContaining('customer') },
  ]);
  const before = await detailOf(brand);
  expect(before).toMatchObject({
    ticket: { body: 'It flickers', updated_at: '2024-03-01T11:00:00.000Z' },
    replies: [
      {
        display_name: 'Former Helper',
        body: 'Try this',
        created_at: '2024-03-01T11:00:00.000Z',
        can_resend: false,
      },
    ],
    notes: [{ author_name: 'Former Helper', note_text: 'Secret plan' }],
  });
  expect(await ticketsOf(brand, 'search=secret')).toHaveLength(1);
  const { reply } = await ok(
    brand.owner.post(`${brand.path}/tickets/${before.ticket.id}/replies`, { message: 'Hello?' }),
  );
  expect(reply.im_state).toBe('not_sent');

  const [stranger, customer] = [
    await makeCustomer(t, brand),
    await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Late Comer') }),
  ];
  const path = `${brand.path}/customer-tickets/${before.ticket.id}`;
  expect((await stranger.get(path)).status).toBe(404);
  const seen = JSON.stringify(await ok(customer.get(path)));
  expect([seen.includes('Former Helper'), seen.includes('Secret')]).toEqual([true, false]);
  await importHistory(t, brand, jsonl(conversation(9, 'LATE COMER')), { source: 'jsonl' });
  expect((await ticketsOf(brand)).map(({ customer_uuid }: any) => customer_uuid)).toEqual([
    customer.uuid,
    customer.uuid,
  ]);
});

test('an import tells nobody, uses no quota, and sets off no timer or rating prompt, until a person writes', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  cutOffNetwork();
  await ok(
    brand.owner.post(`${brand.path}/webhooks`, {
      kind: 'signed',
      name: 'Sample',
      url: 'https://hooks.example.com/',
      events: ['ticket.created', 'ticket.updated'],
    }),
  );
  await ok(brand.owner.patch(`${brand.path}/auto-archive`, { auto_archive_days: 7 }));
  for (const trigger of ['ticket.created', 'ticket.idle', 'ticket.overdue'])
    await makeRule(brand, { trigger, include_backlog: true, actions: [{ type: 'reply', value: 'Hello' }] });
  const effects = async () =>
    (
      await t.engine.query(
        `select (select count(*) from outbox) ims, (select count(*) from notifications) bells, (select count(*) from webhook_deliveries) hooks, (select coalesce(sum(used), 0) from ticket_usage) quota`,
      )
    ).rows;
  await sweep(t.desk);
  const before = await effects();
  const answered = [
    { from: 'staff', author: brand.owner.name, body: 'Sample', created_at: '2024-03-01T10:00:00Z' },
  ];
  const tickets = ['new', 'pending', 'solved', 'closed'].map((status, id) =>
    conversation(id + 1, '', {
      status,
      customer: { uuid: customer.uuid },
      ...(id > 0 ? { messages: answered } : { messages: [], created_at: '2024-03-01' }),
    }),
  );
  await importHistory(t, brand, jsonl(...tickets), { source: 'jsonl' });
  const [, , solved] = await ticketsOf(brand);
  await ok(brand.owner.patch(`${brand.path}/tickets/${solved.id}/mark-read`));
  await sweep(t.desk);

  const statuses = async () => (await ticketsOf(brand)).map(({ status }: any) => status);
  expect(await statuses()).toEqual(['pending', 'in_progress', 'resolved', 'closed']);
  expect(await effects()).toEqual(before);
  const prompts = async () =>
    JSON.stringify(await ok(customer.get(`${brand.path}/customer-tickets/pending-ratings`)));
  expect(await prompts()).not.toContain('Sample 3');

  await t.engine.query(`update webhooks set enabled = false`);
  await ok(brand.owner.post(`${brand.path}/tickets/${solved.id}/replies`, { message: 'All well?' }));
  expect(await prompts()).toContain('Sample 3');
  t.clock.advance(7 * DAY);
  await sweep(t.desk);
  expect((await t.engine.query(`select status from tickets where id = ${solved.id}`)).rows).toEqual([
    { status: 'closed' },
  ]);
});

test('an import that is broken off carries on, equal rows stay two, and the same file again adds nothing', async () => {
  const brand = await makeBrand(t);
  const csv = file(HEADINGS, ...Array<string>(450).fill('2024-03-20,Sample,Hem,,,'));
  const { id, path } = await uploadHistory(brand, csv);
  await importSteps(t.desk, await requireImport(t.desk, brand.id, 'history', id)).next();
  expect((await ok(brand.owner.get(path))).import).toMatchObject({
    status: 'running',
    added: expect.toSatisfy((added: number) => added > 0 && added < 450),
  });
  await runImports(t.desk);
  expect(await ok(brand.owner.get(path))).toMatchObject({ status: 'done', import: { added: 450, known: 0 } });
  expect(await importHistory(t, brand, csv)).toMatchObject({ added: 0, known: 450 });
  expect(await ok(brand.owner.get(`${brand.path}/tickets`))).toMatchObject({ total: 450 });
});

test('an undo leaves alone what has been worked on, and the rest can be imported again', async () => {
  const brand = await makeBrand(t);
  const [manager, own] = [
    await makeMember(t, brand, 'manager'),
    await makeTicket(t, brand, { subject: 'Own' }),
  ];
  const csv = file(
    HEADINGS,
    ...['Replied', 'Noted', 'Tagged', 'Opened', 'Untouched'].map(
      (subject) => `2024-03-20,${subject},${subject},,open,`,
    ),
  );
  const done = await importHistory(t, brand, csv);
  const [, replied, noted, tagged, opened] = (await ticketsOf(brand)).map(
    ({ id }: any) => `${brand.path}/tickets/${id}`,
  );
  await ok(manager.post(`${replied}/replies`, { message: 'Hello' }));
  await ok(manager.post(`${noted}/internal-notes`, { noteText: 'Hello' }));
  await ok(manager.patch(`${tagged}/quick-update`, { tags: ['sample'] }));
  await ok(manager.patch(`${opened}/mark-read`));

  expect(await undo(brand, done)).toMatchObject({ status: 'undone', added: 5, removed: 2 });
  expect((await ticketsOf(brand)).map(({ subject }: any) => subject)).toEqual([
    'Own',
    'Replied',
    'Noted',
    'Tagged',
  ]);
  expect((await t.engine.query(`select from customers where avatar_name = 'Untouched'`)).rows).toEqual([]);
  await t.expectRefusal(409, () => brand.owner.post(`${done.path}/undo`));
  expect(await importHistory(t, brand, csv)).toMatchObject({ added: 2, known: 3 });
  expect((await brand.owner.get(own.path)).status).toBe(200);
});

test('numbers and labels are read however a spreadsheet or a converter has spelt them', async () => {
  const brand = await makeBrand(t);
  const rows = ['101.0', '1.02E+02', '１０３'].map((number) => `2024-03-20,Sample,Hem,, Solved. ,${number}`);
  await importHistory(t, brand, file(HEADINGS, ...rows));
  const messages = [{ from: ' Customer', body: 'Hem', created_at: '2024-03-20' }];
  await importHistory(t, brand, jsonl(conversation(104, 'Sample', { messages })), { source: 'jsonl' });
  expect(await ticketsOf(brand)).toMatchObject(
    ['101', '102', '103', '104'].map((old_number) => ({ old_number, status: 'resolved', body: 'Hem' })),
  );
});

test("a mapping may use other desks' names for the fields, and leave some empty", async () => {
  const brand = await makeBrand(t);
  const mapping = {
    id: 'A',
    created_at: 'B',
    customer: 'C',
    body: 'D',
    assignee: 'E',
    status: null,
    tags: '',
  };
  const csv = file('A,B,C,D,E', `77,2024-03-20,Sample,Hem,${brand.owner.name}`);
  await importHistory(t, brand, csv, { mapping: JSON.stringify(mapping) });
  expect(await ticketsOf(brand)).toMatchObject([
    { old_number: '77', body: 'Hem', assigned_to: brand.owner.id },
  ]);
});

test('a message stays whole with thousands of lines, or with a date and commas in its last', async () => {
  const brand = await makeBrand(t);
  const bodies = [
    'Sample: a line of chat\n'.repeat(5000).trim(),
    'Hello\nBought on 12/03/2024 in red, green, blue, pink',
  ];
  const csv = file('Date,Avatar,Message', ...bodies.map((body) => `2024-03-20,Sample,"${body}"`));
  expect(await importHistory(t, brand, csv)).toMatchObject({ added: 2, problems: [] });
  expect((await ticketsOf(brand)).map(({ body }: any) => body)).toEqual(bodies);
});

test('In Progress stays so, and a priority is not read out of another word', async () => {
  const brand = await makeBrand(t);
  const rows = ['In Progress,Not urgent', 'Open,Follow up'].map((cells) => `2024-03-20,Sample,Hem,${cells}`);
  await importHistory(t, brand, file('Date,Avatar,Subject,Status,Priority', ...rows));
  expect(await ticketsOf(brand)).toMatchObject([
    { status: 'in_progress', priority: 'medium', waiting_since: '2024-03-20T00:00:00.000Z' },
    { status: 'pending', priority: 'medium' },
  ]);
});

test('new business hours make no imported ticket overdue', async () => {
  const brand = await makeBrand(t);
  await importHistory(t, brand, file(HEADINGS, '2024-03-20,Sample,Hem,,open,'));
  await ok(brand.owner.patch(`${brand.path}/queue-settings`, { response_hours: 8 }));
  const hours = { time_zone: 'UTC', weekly: [{ day: 1, from: '09:00', to: '17:00' }], holidays: [] };
  await ok(brand.owner.put(`${brand.path}/business-hours`, hours));
  await sweep(t.desk);
  expect(await ticketsOf(brand)).toMatchObject([{ status: 'pending', is_overdue: false }]);
});

test('no sign-in link goes to a customer who is known by name alone', async () => {
  const brand = await makeBrand(t);
  await importHistory(t, brand, file(HEADINGS, '2024-03-20,Sample Buyer,Hem,,open,'));
  await markRelayOnline(t);
  const [{ customer_uuid }] = await ticketsOf(brand);
  await ok(t.client().post(`${brand.path}/request-link`, { avatar: customer_uuid }));
  expect((await t.engine.query(`select from outbox where avatar_uuid::text like '00000000-%'`)).rows).toEqual(
    [],
  );
});

test('a row that was given back and mended is read as it was written', async () => {
  const brand = await makeBrand(t);
  const { path } = await importHistory(t, brand, file(HEADINGS, 'soon,Sample,Hem,- too long,,'));
  const rejected = (await brand.owner.get(`${path}/rejected`)).raw.toString();
  await importHistory(t, brand, rejected.replace('soon', '2024-03-20'));
  expect(await ticketsOf(brand)).toMatchObject([{ body: '- too long' }]);
});

test("the desk's own CSV file keeps Open and In Progress apart from Pending", async () => {
  const [from, to] = [await makeBrand(t), await makeBrand(t)];
  for (const status of ['open', 'in_progress'])
    await t.engine.query(
      `update tickets set status = '${status}' where id = ${(await makeTicket(t, from)).id}`,
    );
  await importHistory(t, to, (await from.owner.get(`${from.path}/tickets/export.csv`)).raw);
  expect((await ticketsOf(to)).map(({ status }: any) => status).toSorted()).toEqual(['in_progress', 'open']);
});
