import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { ARCHIVE_TABLES } from '#server/app/archive-tables.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { daysAfter, goTo, makePaidBrand } from '#server/billing/subscriptions/testing/factories.ts';
import { transfer } from '#server/billing/wallet/testing/factories.ts';
import { makeInvitation } from '#server/brands/invitations/testing/factories.ts';
import { makeRating, makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeImage, makeMember, type TestBrand } from '#server/testing/factories.ts';
import { cutOffNetwork } from '../webhooks/testing/receiver.ts';
import { BATCH } from './batches.ts';
import { redeemDownload, REPORT_INTERVAL } from './downloads.ts';
import { unzip } from './testing/unzip.ts';
import { zipOf } from './zip.ts';

const t = useDesk({ env: { BILLING: 'on' } });

const rowsOf = (csv: Buffer): any[] => parse(csv, { bom: true, columns: true });
const csvOf = async ({ owner, path }: TestBrand, query = '') =>
  rowsOf((await owner.get(`${path}/tickets/export.csv?${query}`)).raw);
const archiveOf = async ({ owner, path }: TestBrand) => unzip((await owner.get(`${path}/export.zip`)).raw);

/** Each with a customer of its own, and with few distinct values to sort by. */
async function addTickets(brand: TestBrand, count: number) {
  await t.engine.query(
    `with made as (
       insert into customers (brand_id, avatar_uuid, avatar_name, created_at)
       select $1, gen_random_uuid(), 'Sample ' || n % 7, '2027-03-01' from generate_series(1, $2::integer) n returning id)
     insert into tickets (brand_id, customer_id, subject, body, status, priority, is_unread, created_at, updated_at)
     select $1, id, 'Subject ' || id % 5, repeat('Text ', 200), 'pending', (array['low', 'high'])[1 + id % 2], false,
       '2027-03-01', '2027-03-01' from made`,
    [brand.id, count],
  );
}

test('the CSV is UTF-8 with a byte-order mark, quoted, and its formulas are inert', async () => {
  const brand = await makeBrand(t, 'Größe / "Shop"');
  const subjects = ['=1+1', '@SUM(1,2)', 'Привет, "мир"', '+1', '-1', '＝1+1'];
  for (const subject of subjects) await makeTicket(t, brand, { subject, body: `${subject}\nSecond line` });
  const { raw, headers } = await brand.owner.get(`${brand.path}/tickets/export.csv?sort=id`);

  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(headers['content-disposition']).toMatch(/^attachment; filename="Gr..e Shop tickets 2027-03-01.csv"/);
  expect([...raw.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(raw.toString()).toContain(',"Привет, ""мир""",');
  const inert = ["'=1+1", "'@SUM(1,2)", 'Привет, "мир"', "'+1", "'-1", "'＝1+1"];
  expect(rowsOf(raw).map(({ subject, message }) => [subject, message])).toEqual(
    inert.map((text) => [text, `${text}\nSecond line`]),
  );
});

test("the CSV holds the list's tickets in the list's order, across batches", async () => {
  const brand = await makeBrand(t);
  const rated = await makeRating(t, brand, brand.owner, 4);
  await ok(brand.owner.patch(`${rated.path}/quick-update`, { tags: ['fit', 'refund'] }));
  await makeTicket(t, brand, { subject: 'Lantern' });
  await makeTicket(t, brand, { subject: 'Lantern', status: 'trash' });
  await makeTicket(t, await makeBrand(t), { subject: 'Lantern' });
  await addTickets(brand, BATCH + 10);

  for (const query of [
    '',
    'sort=-customer',
    'sort=agent',
    'priority=high&sort=subject',
    'search=lantern',
    'status=trash',
    'queue=needs_reply',
  ]) {
    const pages = await Promise.all(
      [1, 2, 3].map((page) => ok(brand.owner.get(`${brand.path}/tickets?${query}&limit=100&page=${page}`))),
    );
    const listed = pages.flatMap(({ tickets }) => tickets.map(({ id }: any) => String(id)));
    expect(listed.length, query).toBeGreaterThan(0);
    expect(
      (await csvOf(brand, query)).map(({ id }) => id),
      query,
    ).toEqual(listed);
  }
  expect(await csvOf(brand, 'tag=fit')).toMatchObject([
    {
      customer_uuid: rated.customer.uuid,
      assigned_to: brand.owner.name,
      tags: 'fit, refund',
      rating: '4',
      resolved_at_utc: '2027-03-01 12:00:00',
    },
  ]);
  await t.expectRefusal(400, () => brand.owner.get(`${brand.path}/tickets/export.csv?status=lost`));
});

test('the archive holds the whole brand with its files, no secret, and nothing of another brand', async () => {
  cutOffNetwork();
  const brand = await makePaidBrand(t);
  const { owner, path } = brand;
  const ticket = await makeRating(t, brand, owner);
  const { reply } = await ok(
    owner.post(
      `${ticket.path}/replies`,
      form({ message: 'Look', files: [await makeImage('a.png'), await makeImage('b.jpg')] }),
    ),
  );
  await ok(owner.patch(`${ticket.path}/replies/${reply.id}`, { message: 'Look again' }));
  await ok(owner.post(`${ticket.path}/internal-notes`, { noteText: 'A note' }));
  await ok(owner.put(`${path}/customers/${ticket.customer.uuid}/note`, { note: 'A regular' }));
  await ok(owner.post(`${path}/saved-replies`, { name: 'Thanks', body: 'Thank you' }));
  await ok(transfer(owner, brand, 100));
  await makeInvitation(t, brand);
  await ok(owner.post(`${path}/api-keys`, { name: 'Script' }));
  const hook = {
    kind: 'signed',
    name: 'Hook',
    url: 'https://hooks.example.com/hidden-path',
    events: ['rating.created'],
  };
  const { secret } = await ok(owner.post(`${path}/webhooks`, hook));
  await addTickets(brand, BATCH);
  const stranger = await makeBrand(t, 'Stranger');
  await makeReply(stranger.owner, (await makeTicket(t, stranger, { subject: 'Stranger' })).path, 'Stranger');

  const { files, table, text } = await archiveOf(brand);
  const [first] = table('tickets');
  expect(first).toMatchObject({
    id: ticket.id,
    assigned_to_name: owner.name,
    replies: [{ author_name: owner.name }, { body: 'Look again', edits: [{ original_body: 'Look' }] }],
    notes: [{ note_text: 'A note' }],
    activity: [{ to: 'resolved' }],
  });
  const [png, jpg] = first.replies[1].files.map(({ key }: any) => key);
  expect(files.get(`files/${png}.png`)).toEqual((await owner.get(reply.files[0].url)).raw);
  expect(files.has(`files/${jpg}.jpg`)).toBe(true);
  expect(table('team')).toMatchObject([{ role: 'owner', avatar_uuid: owner.uuid }]);
  expect(table('ledger')).toMatchObject([
    { change_l: 100, kind: 'personal_to_brand', created_at: t.clock.now().toISOString() },
  ]);
  expect(table('customers').filter(({ note }) => note === 'A regular')).toHaveLength(1);
  expect(new Set(table('customers').map(({ id }) => id)).size).toBe(BATCH + 1);
  expect(JSON.parse(text('manifest.json'))).toMatchObject({
    counts: {
      brand: 1,
      tickets: BATCH + 1,
      ratings: 1,
      saved_replies: 1,
      invitations: 1,
      webhooks: 1,
      api_keys: 1,
      purchases: 1,
      files: 2,
    },
    missing_files: [],
  });

  const everything = Buffer.concat([...files.values()]).toString();
  for (const hidden of [
    (await requireBrand(t.desk, brand.id)).hud_secret,
    secret,
    'hidden-path',
    'Stranger',
  ]) {
    expect(everything).not.toContain(hidden);
  }
  expect(everything).not.toMatch(/"\w*(secret|hash|nonce|token)\w*":/);

  await t.desk.files.remove(png);
  expect(JSON.parse((await archiveOf(brand)).text('manifest.json')).missing_files).toEqual([png]);
});

test("every table of a brand is in the archive, or is the desk's own", async () => {
  const renamed = {
    members: 'team',
    audit_entries: 'audit_log',
    brand_tags: 'tags',
    ticket_forms: 'ticket_form',
    portal_looks: 'portal',
  };
  const desksOwn =
    `covers customer_hud_uses customer_links customer_sessions devices dismissed_banners downloads import_parts
    notecard_deliveries notifications past_facts stale_words pending_transfers handovers ticket_counts ticket_facts ticket_words
    pairing_codes rule_failures rule_waits webhook_deliveries missed_searches answer_votes strangers store_reports import_marks rejected_rows`.split(
      /\s+/,
    );
  const inTickets = ['tickets', 'replies', 'notes', 'ticket_activity'];
  const { rows } = await t.engine.query(
    `select distinct table_name from information_schema.columns
     where table_schema = 'public' and column_name in ('brand_id', 'ticket_id', 'customer_id') order by 1`,
  );
  const archived = [...Object.keys(ARCHIVE_TABLES), ...Object.keys(renamed), ...inTickets];
  expect(archived).toEqual(expect.arrayContaining(Object.values(renamed)));
  expect(
    rows.map((row: any) => row.table_name).filter((name) => ![...archived, ...desksOwn].includes(name)),
  ).toEqual([]);
});

test('a link works once, within a minute, for someone who may still export', async () => {
  const brand = await makeBrand(t);
  const partner = await makeMember(t, brand, 'co-owner');
  await makeTicket(t, brand, { priority: 'high' });
  await makeTicket(t, brand);
  const link = () => ok(partner.post(`${brand.path}/exports?priority=high`, { kind: 'tickets' }));
  const progress = async (made: any) =>
    (await ok(partner.get(`${brand.path}/exports/${made.export.id}`))).export;

  const used = await link();
  expect(rowsOf((await t.client().get(used.url)).raw)).toHaveLength(1);
  await expect.poll(() => progress(used)).toMatchObject({ state: 'finished', written: 1, total: 1 });
  await t.expectRefusal(404, () => t.client().get(used.url));
  const { entries } = await ok(partner.get(`${brand.path}/audit-log?area=data`));
  expect(entries).toMatchObject([{ actor_name: partner.name, action: 'data.tickets_exported' }]);

  const late = await link();
  t.clock.advance(MINUTE);
  await t.expectRefusal(404, () => t.client().get(late.url));
  expect((await progress(late)).state).toBe('failed');

  const ofDemoted = await link();
  await ok(brand.owner.put(`${brand.path}/members/${partner.id}/role`, { role: 'manager' }));
  expect((await t.client().get(ofDemoted.url)).status).toBe(404);
});

test('a stalled download reads no further ahead, leaves the desk free, and reports its progress and its end', async () => {
  const brand = await makeBrand(t);
  await addTickets(brand, 4 * BATCH);
  const made = await ok(brand.owner.post(`${brand.path}/exports`, { kind: 'tickets' }));
  const progress = async () => (await ok(brand.owner.get(`${brand.path}/exports/${made.export.id}`))).export;
  const { content } = await redeemDownload(t.desk, ARCHIVE_TABLES, made.url.split('/').at(-1));
  const chunks = content[Symbol.asyncIterator]();
  for (let lines = 0; lines <= BATCH;) lines += String((await chunks.next()).value).split('\n').length - 1;

  await vi.waitFor(async () => {
    t.clock.advance(REPORT_INTERVAL);
    expect((await progress()).written).toBeGreaterThan(0);
  });
  expect(await progress()).toMatchObject({ state: 'running', written: BATCH, total: 4 * BATCH });
  content.destroy();
  await expect.poll(progress).toMatchObject({ state: 'failed', written: BATCH });
});

test('an archive opens a file only when its reader is ready, and breaks off if one fails', async () => {
  const opened: Readable[] = [];
  async function* entries() {
    for (let n = 0; n < 1000; n++) {
      opened.push(Readable.from([randomBytes(50_000)], { objectMode: false }));
      yield { path: String(n), content: opened[n]!, compress: false };
    }
  }
  const zip = await zipOf(entries(), t.clock.now());
  await zip[Symbol.asyncIterator]().next();
  // Long enough for a writer that ignored its reader to run ahead.
  await makeBrand(t);
  expect(opened.length).toBeLessThan(10);
  zip.destroy();
  await expect.poll(() => opened.every((stream) => stream.destroyed)).toBe(true);

  const broken = new Readable({ read: () => void broken.destroy(new Error('The disk failed')) });
  const failing = await zipOf(Readable.from([{ path: 'a', content: broken, compress: true }]), t.clock.now());
  await expect(buffer(failing)).rejects.toThrow('The disk failed');
});

test('a brand that has expired, and then been hidden, can still be exported', async () => {
  const brand = await makeBrand(t);
  await makeTicket(t, brand);
  for (const stage of ['expired', 'soft_deleted']) {
    await goTo(t, daysAfter(t.clock.now(), 40), brand.owner);
    expect((await ok(brand.owner.get(brand.path))).brand.trial_status).toBe(stage);
    expect(await csvOf(brand)).toHaveLength(1);
    const { url } = await ok(brand.owner.post(`${brand.path}/exports`, { kind: 'archive' }));
    expect((await unzip((await t.client().get(url)).raw)).table('tickets')).toHaveLength(1);
  }
});
