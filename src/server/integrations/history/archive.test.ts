import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { fillBrand } from '#server/app/brand-deletion/testing/fill-brand.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, type TestBrand } from '#server/testing/factories.ts';
import { unzip } from '../exports/testing/unzip.ts';
import { zipOf } from '../exports/zip.ts';
import { runImports } from '../import-job/run-imports.ts';
import { historyForm, importHistory } from './testing/factories.ts';

const [there, here] = [useDesk({ env: { BILLING: 'on' } }), useDesk()];
const AS_ARCHIVE = { source: 'archive' };

const exported = async ({ owner, path }: TestBrand) => (await owner.get(`${path}/export.zip`)).raw;

async function zipped(files: Iterable<[string, Buffer | string]>) {
  async function* entries() {
    for (const [path, content] of files)
      yield { path, content: Readable.from([Buffer.from(content)]), compress: true };
  }
  return buffer(await zipOf(entries(), new Date()));
}

/** Ids and keys differ from desk to desk, and members, money, secrets, pairings and running timers stay behind. */
const OF_ONE_DESK =
  /^(id|(?!field_id).*_id|.*_by|assigned_to(_name)?|auto_assign_to|old_number|merged_into|position|rules_stamp|has_store_avatar|armed_at|came_at|vouched_at|used_at|due_at|quiet_since|.*_language)$/;
const TABLES = [
  'brand',
  'portal',
  'templates',
  'ticket_form',
  'synonym_lists',
  'tags',
  'topics',
  'article_categories',
  'faqs',
  'articles',
  'saved_replies',
  'views',
  'rules',
  'customers',
  'tickets',
  'ratings',
];

/** An archive's content, with each image in place of its key, and each ticket's subject in place of its id. */
async function contentOf(bytes: Buffer) {
  const { files, table } = await unzip(bytes);
  const imageOf = (key: string) =>
    [...files].find(([path]) => path.includes(key))?.[1].toString('base64') ?? key;
  const subjectOf = (id: unknown) =>
    table('tickets').find((ticket) => ticket.id === Number(id))?.subject ?? id;
  const nameIn = (name: string, id: unknown) =>
    table(name)
      .map((row) => row.id === id && (row.name ?? row.preset ?? row.avatar_uuid))
      .find(Boolean);
  const tidied = (rows: any[]) =>
    JSON.parse(
      JSON.stringify(
        rows.toSorted((a, b) => a.position - b.position || 0),
        function (name, value) {
          if (
            ['merged_into', 'follows_id'].includes(name) ||
            (this.kind === 'merge' && ['from', 'to'].includes(name))
          )
            return subjectOf(value);
          const named = { topic_id: 'topics', category_id: 'article_categories', customer_id: 'customers' }[
            name
          ];
          if (named) return nameIn(named, value);
          return OF_ONE_DESK.test(name) ? undefined : value;
        },
      ).replace(/\b[0-9a-f]{32}\b/g, imageOf),
    );
  const madeAnew = ['brand', 'templates', 'article_categories', 'rules'];
  return Object.fromEntries(
    TABLES.map((name) => [
      name,
      tidied(
        table(name).map((row) =>
          madeAnew.includes(name) ? { ...row, created_at: null, updated_at: null } : row,
        ),
      ),
    ]),
  );
}

test('a brand that moves to another desk exports the same content there, and no money, secret or member', async () => {
  const from = await makeBrand(there, 'Sample Store');
  await fillBrand(there, from);
  await there.engine.query('update rules set enabled = true where after_hours = 72');
  const call = (method: 'post' | 'put' | 'patch', tail: string, body: unknown) =>
    ok((from.owner as any)[method](`${from.path}/${tail}`, body));
  const { topic } = await call('post', 'topics', { name: 'Gift cards', fields: [{ label: 'Code' }] });
  const { image_url } = await call('post', 'knowledge-base/upload-image', form({ image: await makeImage() }));
  await call('post', 'knowledge-base/categories', { name: 'Sizing' });
  const { article } = await call('post', 'knowledge-base', {
    title: 'Chart',
    category: 'Sizing',
    content: `<img src="${image_url}">`,
    is_public: true,
    topic_id: topic.id,
  });
  await call('put', `knowledge-base/${article.id}/versions/de`, {
    title: 'Tabelle',
    content: `<img src="${image_url}">`,
  });
  const { faq } = await call('post', 'faqs', { question: 'First', answer: 'Sample', topic_id: topic.id });
  await call('patch', 'faqs/reorder', { order: [faq.id, faq.id - 1] });
  await call('post', 'views', { name: 'Gifts', shared: true, filters: { topic_id: topic.id } });
  await call('post', 'rules', {
    name: 'Gifts',
    trigger: 'ticket.created',
    conditions: [{ field: 'text', op: 'contains', value: 'gift' }],
    actions: [{ type: 'add_tag', value: 'gift' }],
  });
  await call('put', 'business-hours', {
    time_zone: 'Asia/Tokyo',
    weekly: [{ day: 1, from: '09:00', to: '17:00' }],
    holidays: [],
  });
  await call('put', 'profile', { description: 'Sample gowns', custom_message: 'Welcome' });
  there.clock.advance(MINUTE);
  const ticket = await makeTicket(there, from, { subject: 'A gift' });
  await call('post', 'blocks', { customer_uuid: ticket.customer.uuid, reason: 'Sample' });
  await there.engine.query('update brands set im_tickets_enabled = true, web_sign_in_enabled = true');
  await there.engine.query('delete from views where user_id is not null');
  await there.engine.query(`update tickets set subject = subject || ' ' || id`);
  const archive = await exported(from);

  await makeTicket(here, await makeBrand(here));
  const to = await makeBrand(here, 'Sample Store');
  const done = await importHistory(here, to, archive, AS_ARCHIVE);
  expect(done).toMatchObject({ status: 'done', problems: [] });
  const again = await exported(to);
  expect(await contentOf(again)).toEqual(await contentOf(archive));
  const { table } = await unzip(again);
  expect(table('brand')).toMatchObject([{ has_store_avatar: false }]);
  for (const name of ['sales', 'refunds', 'webhooks', 'api_keys', 'invitations', 'ledger'])
    expect(table(name), name).toEqual([]);
  expect(table('team')).toHaveLength(1);
  expect(await importHistory(here, to, archive, AS_ARCHIVE)).toMatchObject({
    added: 0,
    known: done.added,
    problems: [],
  });

  await ok(to.owner.post(`${done.path}/undo`));
  await runImports(here.desk);
  const undone = await unzip(await exported(to));
  for (const name of ['tickets', 'ratings', 'faqs', 'articles', 'saved_replies', 'files'])
    expect(undone.table(name), name).toEqual([]);
  await importHistory(here, to, archive, AS_ARCHIVE);
  expect(await contentOf(await exported(to))).toEqual(await contentOf(archive));

  expect(
    (await from.owner.post(`${from.path}/imports`, historyForm(archive, AS_ARCHIVE))).body.error,
  ).toContain('this very brand');
});

test('an archive of release 0.1.0 opens whole', async () => {
  const archive = readFileSync(new URL('./testing/sample-archive-0.1.0.zip', import.meta.url));
  const brand = await makeBrand(here);
  expect(await importHistory(here, brand, archive, AS_ARCHIVE)).toMatchObject({
    status: 'done',
    problems: [{ reason: 'views.jsonl: It belongs to someone who is no member here.' }],
  });
  const [was, is] = [await unzip(archive), await unzip(await exported(brand))];
  const threads = ({ table }: typeof was) =>
    table('tickets').map(({ subject, body, status, tags, created_at, files, replies, notes }) => ({
      subject,
      body,
      status,
      tags,
      created_at,
      images: files.length,
      replies: replies.map((reply: any) => [
        reply.author_name,
        reply.body,
        reply.is_internal,
        reply.created_at,
      ]),
      notes: notes.map((note: any) => [note.author_name, note.note_text]),
    }));
  expect(threads(was).flatMap(({ replies }) => replies).length).toBeGreaterThan(0);
  expect(threads(is)).toEqual(threads(was));
  for (const name of ['customers', 'ratings', 'faqs', 'articles', 'saved_replies', 'files'])
    expect(is.table(name).length, name).toBe(was.table(name).length);
});

test('a lost image or a faulty line costs only itself, and a forged setting is refused', async () => {
  const from = await makeBrand(there);
  await ok(
    from.owner.post(
      `${(await makeTicket(there, from)).path}/replies`,
      form({ message: 'Sample', files: await makeImage() }),
    ),
  );
  await ok(from.owner.post(`${from.path}/faqs`, { question: 'Sample', answer: 'Safe' }));
  const { files, text } = await unzip(await exported(from));
  const forged = new Map<string, Buffer | string>([...files].filter(([path]) => !path.startsWith('files/')));
  forged.set('tickets.jsonl', `{"id": 7}\n${text('tickets.jsonl')}`);
  forged.set('faqs.jsonl', text('faqs.jsonl').replace('Safe', 'Safe<script>x()</script>'));
  forged.set('brand.jsonl', text('brand.jsonl').replace('"slurl":null', '"slurl":"javascript:x()"'));

  const to = await makeBrand(here);
  const done = await importHistory(
    here,
    to,
    await zipped([...forged].map(([path, content]) => [`Folder/${path}`, content])),
    AS_ARCHIVE,
  );
  expect(done.problems.map(({ reason }: any) => reason)).toEqual([
    expect.stringMatching(/^brand.jsonl: A SLURL/),
    expect.stringMatching(/^tickets.jsonl: customer_id/),
    expect.stringMatching(/^tickets.jsonl: An image was left out/),
  ]);
  expect(done.added).toBe(2);
  expect((await ok(to.owner.get(`${to.path}/faqs`))).faqs[0].answer).toBe('Safe');
});

test('what is no archive, is cut short or unpacks to too much is refused before anything starts', async () => {
  const brand = await makeBrand(here);
  const whole = await exported(await makeBrand(there));
  for (const [content, problem] of [
    ['Date,Avatar', 'not a brand archive'],
    [await zipped([['notes.txt', 'Sample']]), 'not a brand archive'],
    [whole.subarray(0, -40), 'damaged or incomplete'],
    [
      await zipped([...(await unzip(whole)).files, ['zeros', Buffer.alloc(40 * 1024 * 1024)]]),
      'unpacks to too much',
    ],
  ] as const)
    expect(await brand.owner.post(`${brand.path}/imports`, historyForm(content, AS_ARCHIVE))).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(problem) },
    });
  expect(await ok(brand.owner.get(`${brand.path}/imports`))).toEqual({ imports: [] });
});

test('an archive gets past its limits neither with an endless list nor by naming one image again and again', async () => {
  const from = await makeBrand(there);
  await makeTicket(there, from);
  const { files, table } = await unzip(await exported(from));
  const importing = async (...changed: [string, Buffer | string][]) =>
    importHistory(
      here,
      await makeBrand(here),
      await zipped(new Map<string, Buffer | string>([...files, ...changed])),
      AS_ARCHIVE,
    );
  expect(await importing(['faqs.jsonl', '{}\n'.repeat(10_001)])).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('faqs.jsonl can have 10,000 lines'),
  });

  const image = Buffer.concat([
    Buffer.from(await (await makeImage()).arrayBuffer()),
    Buffer.alloc(9_000_000),
  ]);
  const [ticket] = table('tickets');
  const reply = {
    body: 'Sample',
    is_internal: false,
    created_at: ticket.created_at,
    files: [{ key: 'same', originalName: 'same.png' }],
  };
  const done = await importing(
    ['files/same.png', image],
    ['tickets.jsonl', JSON.stringify({ ...ticket, replies: Array(6).fill(reply) })],
  );
  expect(done).toMatchObject({
    added: 1,
    problems: [{ reason: expect.stringContaining('more often than its limits') }],
  });
});
