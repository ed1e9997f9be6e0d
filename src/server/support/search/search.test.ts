import { beforeAll, describe, expect, test } from 'vitest';
import { transact } from '#server/platform/desk/desk.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, type TestBrand } from '#server/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';
import { sweepPendingWords } from './merge-pending.ts';
import { indexText } from './indexing.ts';

const t = useDesk();

async function find(brand: TestBrand, search: string, reader = brand.owner) {
  const { tickets } = await ok(reader.get(`${brand.path}/tickets?search=${encodeURIComponent(search)}`));
  return tickets.map(({ subject }: any) => subject);
}

describe('finding words', () => {
  const SUBJECTS = {
    japanese: 'ドレスが届きません',
    cafe: 'Redelivery of café set',
    percent: '100% mesh',
    thousand: 'Paid L$1000 twice',
    styled: '𝓓𝓻𝓮𝓼𝓼 ꜰʀᴏᴍ Große Straße',
    arabic: 'الفستان لا يعمل (HUD v2)!',
    thai: 'ชุดไม่มาส่ง',
    greek: 'ΟΔΟΣ Привет',
  };
  let brand: TestBrand;
  beforeAll(async () => {
    brand = await makeBrand(t);
    const customer = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Sample Shopper') });
    for (const subject of Object.values(SUBJECTS)) await makeTicket(t, brand, { subject, customer });
    await makeTicket(t, await makeBrand(t), { subject: SUBJECTS.cafe });
  });

  test.each([
    ['届き', 'japanese'],
    ['届', 'japanese'],
    ['ﾄﾞﾚｽ', 'japanese'],
    ['ドレスが届きません', 'japanese'],
    ['redeliv', 'cafe'],
    ['CAFE', 'cafe'],
    ['set  Cafe\u0301', 'cafe'],
    ['100%', 'percent'],
    ['%', 'percent'],
    ['l$1000', 'thousand'],
    ['dress from', 'styled'],
    ['STRASSE', 'styled'],
    ['الفس', 'arabic'],
    ['ไม่มา', 'thai'],
    ['οδος прив', 'greek'],
  ] as const)('%s finds the %s one alone', async (search, name) => {
    expect(await find(brand, search)).toEqual([SUBJECTS[name]]);
  });

  test.each(['delivery', 'cafe mesh', 'き届', '_', "'", '\\', 'a:* | b', '!'])(
    '%s finds nothing',
    async (search) => {
      expect(await find(brand, search)).toEqual([]);
    },
  );
});

test('a ticket is found by its number, and by its customer under either name', async () => {
  const brand = await makeBrand(t);
  const avatar = await makeAvatar(t, 'Sample Oldname');
  const { id } = await makeTicket(t, brand, {
    subject: 'Wanted',
    customer: await makeCustomer(t, brand, { avatar }),
  });
  await makeTicket(t, brand, { subject: 'Other', body: `Order ${id}0` });
  await makeCustomer(t, brand, { avatar: { ...avatar, name: 'Sample Newname' } });

  for (const search of [`#${id}`, `${brand.id}-${id}`, `#${brand.id}-${id}`, 'sample.oldname', 'newna']) {
    expect(await find(brand, search), search).toEqual(['Wanted']);
  }
  expect(await find(brand, String(id))).toEqual(['Other', 'Wanted']);
  expect(await find(brand, `${brand.id + 1}-${id}`)).toEqual([]);
});

test('a reply is found at once, an edit replaces its words, and only those who see the ticket find it', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const { path } = await makeTicket(t, brand, { subject: 'Wanted' });
  const reply = await makeReply(owner, path, 'Try the marzipan applier');
  expect(await find(brand, 'marzi')).toEqual(['Wanted']);
  expect(await find(brand, 'marzi', rep)).toEqual([]);
  await ok(owner.patch(reply.path, { message: 'Try the nougat applier' }));
  expect(await find(brand, 'marzi')).toEqual([]);
  expect(await find(brand, 'nougat wanted')).toEqual(['Wanted']);
});

test("a search neither counts nor lists another brand's tickets", async () => {
  const [ours, theirs] = [await makeBrand(t), await makeBrand(t)];
  await makeTicket(t, ours, { subject: 'Lantern' });
  const other = await makeTicket(t, theirs, { subject: 'Lantern' });
  for (const [search, total] of [
    ['lantern', 1],
    [`%23${other.id}`, 0],
    [`${theirs.id}:lantern`, 0],
  ]) {
    const list = await ok(ours.owner.get(`${ours.path}/tickets?search=${search}`));
    expect(list, String(search)).toMatchObject({ total, tickets: { length: total } });
  }
});

test('a common word is counted up to 1,000, and paging goes on past that', async () => {
  const brand = await makeBrand(t);
  const { id } = await makeTicket(t, brand, { subject: 'Wanted' });
  const columns = 'brand_id, customer_id, subject, body, status, priority, is_unread, created_at, updated_at';
  await t.engine.query(
    `with copies as (insert into tickets (${columns})
       select ${columns} from tickets, generate_series(1, 1030) where id = ${id} returning id, brand_id)
     insert into ticket_words select id, array_to_tsvector(array[brand_id || ':wanted']) from copies`,
  );
  const page = (number: number) => ok(brand.owner.get(`${brand.path}/tickets?search=want&page=${number}`));
  expect(await page(1)).toMatchObject({ total: 1000, total_capped: true, tickets: { length: 25 } });
  expect(await page(42)).toMatchObject({ total: 1031, total_capped: false, tickets: { length: 6 } });
});

test('a thread with more words than the index can hold still takes replies', async () => {
  const brand = await makeBrand(t);
  const { id, path } = await makeTicket(t, brand, { subject: 'Wanted' });
  for (const letter of 'abcd') {
    const words = Array.from({ length: 9000 }, (_, n) => `${n}`.padEnd(40, letter));
    await transact(t.desk, (tx) => indexText(tx, { id, brand_id: brand.id }, words.join(' ')));
  }
  await makeReply(brand.owner, path);
  expect(await find(brand, 'wanted')).toEqual(['Wanted']);
});

test.each([
  ['dense among the latest', 1, 0, 7],
  ['spread thinly', 200, 0, 7],
  ['found only in old tickets', 1, 12_500, 7],
  ['often in the trash', 1, 0, 3],
])('a common word that is %s still lists the latest matches first', async (_, idStep, newer, trashed) => {
  const brand = await makeBrand(t);
  const { row } = await makeCustomer(t, brand);
  const firstId = brand.id * 1_000_000;
  // Some are in the trash, and the dates run in another order than the ids.
  await t.engine.query(
    `with made as (
       insert into tickets (id, brand_id, customer_id, subject, body, status, priority, is_unread, created_at, updated_at)
       select $3::int + n * $4::int, $1, $2, case when n <= 1600 then 'gown' else 'boots' end, '',
         case when n % $6::int = 0 then 'trash' else 'closed' end, 'low', false, now(),
         now() + case when n <= 1600 then n * 37 % 1600 else n end * interval '1 second'
       from generate_series(1, 1600 + $5::int) n returning id, brand_id, subject)
     insert into ticket_words select id, array_to_tsvector(array[brand_id || ':' || subject]) from made`,
    [brand.id, row.id, firstId, idStep, newer, trashed],
  );
  // Only once the table's size is known is it ever read instead of the index.
  await t.engine.query('analyze ticket_words');
  const expected = Array.from({ length: 1600 }, (_none, at) => at + 1)
    .filter((n) => n % trashed !== 0)
    .toSorted((a, b) => ((b * 37) % 1600) - ((a * 37) % 1600))
    .map((n) => firstId + n * idStep);
  const second = await ok(brand.owner.get(`${brand.path}/tickets?search=gown&page=2`));
  expect(second).toMatchObject({ total: 1000, total_capped: true });
  expect(second.tickets.map(({ id }: any) => id)).toEqual(expected.slice(25, 50));
  await t.engine.query('delete from tickets where brand_id = $1', [brand.id]);
});

test.each([0, 200, 500])(
  'the pages of a word in 70 tickets hold each once and in order, behind %i newer ones',
  async (newer) => {
    const brand = await makeBrand(t);
    const { row } = await makeCustomer(t, brand);
    const firstId = brand.id * 1_000_000;
    await t.engine.query(
      `with made as (
       insert into tickets (id, brand_id, customer_id, subject, body, status, priority, is_unread, created_at, updated_at)
       select $3::int + n, $1, $2, case when n <= 70 then 'gown' else 'boots' end, '',
         case when n % 7 = 0 then 'trash' else 'closed' end, 'low', false, now(),
         now() + case when n <= 70 then n * 37 % 70 else n end * interval '1 second'
       from generate_series(1, 70 + $4::int) n returning id, brand_id, subject)
     insert into ticket_words select id, array_to_tsvector(array[brand_id || ':' || subject]) from made`,
      [brand.id, row.id, firstId, newer],
    );
    const expected = Array.from({ length: 70 }, (_none, at) => at + 1)
      .filter((n) => n % 7 !== 0)
      .toSorted((a, b) => ((b * 37) % 70) - ((a * 37) % 70));
    const pages = await Promise.all(
      [1, 2, 3].map((page) => ok(brand.owner.get(`${brand.path}/tickets?search=gown&page=${page}`))),
    );
    expect(pages.map(({ total }) => total)).toEqual([60, 60, 60]);
    expect(pages.flatMap(({ tickets }) => tickets.map(({ id }: any) => id - firstId))).toEqual(expected);
  },
);

test('a customer is found by any spelling of their name, and by their UUID', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'Sample77 Resident') });
  const { id } = await makeTicket(t, brand, { customer, subject: 'Dress' });
  await makeTicket(t, brand, { subject: 'About sample77' });
  const { uuid } = customer;
  for (const search of [
    'Sample77 Resident',
    'sample77.resident',
    'Sample77\u00a0Res',
    'dress ｓａｍｐｌｅ７７ resident',
    uuid,
    `${uuid.toUpperCase()}\u200b dress`,
    `＃${id}`,
  ])
    expect(await find(brand, search), search).toEqual(['Dress']);
  for (const search of ['resident', `${uuid} lantern`]) expect(await find(brand, search)).toEqual([]);
  expect(await find(await makeBrand(t), uuid)).toEqual([]);
});

test('a note is found until it is changed or deleted', async () => {
  const brand = await makeBrand(t);
  const { path } = await makeTicket(t, brand, { subject: 'Wanted' });
  const { note } = await ok(brand.owner.post(`${path}/internal-notes`, { noteText: 'marzipan' }));
  expect(await find(brand, 'marzipan')).toEqual(['Wanted']);
  await ok(brand.owner.put(`${path}/internal-notes/${note.id}`, { noteText: 'nougat' }));
  expect([await find(brand, 'marzipan'), await find(brand, 'nougat')]).toEqual([[], ['Wanted']]);
  await ok(brand.owner.delete(`${path}/internal-notes/${note.id}`));
  expect(await find(brand, 'nougat')).toEqual([]);
});

test('an edit in a long thread reads none of the rest, and a sweep then drops the words that it took away', async () => {
  const brand = await makeBrand(t);
  const { id, path } = await makeTicket(t, brand, { subject: 'Wanted' });
  const reply = await makeReply(brand.owner, path, 'marzipan');
  await t.engine.query(`insert into replies (ticket_id, author_kind, body, created_at)
    select ${id}, 'customer', 'unindexed', now() from generate_series(1, 100)`);
  await ok(brand.owner.patch(reply.path, { message: 'nougat' }));
  expect([await find(brand, 'nougat'), await find(brand, 'unindexed')]).toEqual([['Wanted'], []]);
  await t.sweep();
  expect([await find(brand, 'marzipan'), await find(brand, 'unindexed')]).toEqual([[], ['Wanted']]);
});

test.each([
  ['throughout the table', 4000],
  ["only at the table's start", 400],
])('the first matches of a word that is common %s are all there are, or enough', async (_, common) => {
  const { rows } = await t.engine.db.transaction(async (db) => {
    // The function finds this table first, whatever other tests have left in the real one.
    await db.execute(`create temporary table ticket_words on commit drop as
      select n as ticket_id, case when n <= ${common} or n > 39990 then 'gown' else 'boots' end::tsvector as words
      from generate_series(1, 40000) n`);
    await db.execute('analyze ticket_words');
    return db.execute(`select cardinality(first_matches('gown', 1250)) as found`);
  });
  expect(rows).toEqual([{ found: Math.min(1250, common + 10) }]);
});

test('a sweep merges new words into the index, so that no search has to read them apart', async () => {
  const merge = `select gin_clean_pending_list('ticket_words_search')::integer as pages`;
  const brand = await makeBrand(t);
  await makeTicket(t, brand);
  expect((await t.engine.query(merge)).rows).not.toEqual([{ pages: 0 }]);
  await makeTicket(t, brand);
  await sweepPendingWords(t.desk);
  expect((await t.engine.query(merge)).rows).toEqual([{ pages: 0 }]);
});
