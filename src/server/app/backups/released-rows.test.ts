import { expect, test } from 'vitest';
import { HOUR } from '#contracts/platform/time.ts';
import { sweepPrices } from '#server/billing/subscriptions/price-notices.ts';
import { wordNews } from '#server/identity/notifications/catalogue.ts';
import { unzip } from '#server/integrations/exports/testing/unzip.ts';
import { resuming } from '#server/platform/jobs/long-jobs.ts';
import { sweepStaleWords } from '#server/support/search/sweep.ts';
import { detectOlderLanguages } from '#server/support/tickets/detect-languages.ts';
import { takesReplies } from '#server/support/tickets/policy.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { openReleasedDesk } from './testing/released-desk.ts';

test('what release 0.1.0 stored in English, and who wrote its messages, reads as before', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  const ofBrand = `brand_id = ${facts.brandId}`;
  const entries = await rows(
    `select id, action, summary, changes from audit_entries where ${ofBrand} order by id`,
  );
  const columns = Object.keys((await rows('select * from audit_entries limit 1'))[0]);
  const notices = await rows('select id, message from notifications order by id');
  const authors = await rows(
    `select id, case when user_id is null then 'customer' else 'member' end as author_kind from replies order by id`,
  );
  expect(entries.map(({ action }) => action)).toContain('data.customer_blocked');
  expect(notices.map(({ message }) => message).join()).toContain('rated your help');

  const { owner, path } = await upgrade();
  expect(
    (await ok(owner.get(`${path}/audit-log`))).entries.toSorted((a: any, b: any) => a.id - b.id),
  ).toMatchObject(entries);
  const upgraded = await rows('select * from notifications order by id');
  expect(upgraded.map((row) => ({ id: row.id, message: wordNews(row) }))).toEqual(notices);
  const shown = (await ok(owner.get('/api/notifications?limit=100'))).notifications;
  expect(notices).toEqual(expect.arrayContaining(shown.map(({ id, message }: any) => ({ id, message }))));
  expect(await rows('select id, author_kind from replies order by id')).toEqual(authors);

  const archive = await unzip((await owner.get(`${path}/export.zip`)).raw);
  const exported = archive.table('audit_log');
  expect(exported.slice(0, entries.length)).toMatchObject(entries);
  for (const entry of exported) expect(Object.keys(entry).sort()).toEqual(columns.sort());
});

test('its tickets are found by their notes and their customers, and a merged message gets its author back', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  const [ticket] =
    await rows(`select t.id, c.avatar_uuid from tickets t join customers c on c.id = t.customer_id
    where t.brand_id = ${facts.brandId} and status <> 'trash' and t.id in (select ticket_id from notes) limit 1`);
  await rows(`update notes set note_text = 'zebrafish' where ticket_id = ${ticket.id}`);
  const [merged] = await rows(
    `update tickets set created_by = (select min(id) from users) where merged_into is not null returning created_by`,
  );

  const { t, owner, path } = await upgrade();
  await sweepStaleWords(t.desk);
  const found = await ok(owner.get(`${path}/tickets?status=all&search=zebrafish ${ticket.avatar_uuid}`));
  expect(found.tickets).toMatchObject([{ id: ticket.id }]);
  expect(await rows('select author_kind, user_id from replies where is_opening')).toEqual([
    { author_kind: 'member', user_id: merged.created_by },
  ]);
});

test('its waiting tickets get due times, and its brands the ready-made rules of a new one', async () => {
  const { t, owner, path } = await (await openReleasedDesk()).upgrade();
  const { tickets } = await ok(owner.get(`${path}/tickets?queue=needs_reply`));
  const { response_hours } = await ok(owner.get(`${path}/queue-settings`));
  expect(tickets).not.toEqual([]);
  for (const { due_at, waiting_since } of tickets)
    expect(Date.parse(due_at) - Date.parse(waiting_since)).toBe(response_hours * HOUR);

  const fresh = await makeBrand(t);
  const { rules } = await ok(fresh.owner.get(`${fresh.path}/rules`));
  expect((await ok(owner.get(`${path}/rules`))).rules).toEqual(
    rules.map((rule: object) => ({ ...rule, id: expect.any(Number), created_at: expect.any(String) })),
  );
});

test('its unclosed tickets get their language in the background, and are otherwise left as they were', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  await rows(`update tickets set subject = 'Kleid', body = 'Das Kleid ist leider nicht angekommen'`);
  const { t, owner, path } = await upgrade();
  const [corrected] = (await ok(owner.get(`${path}/tickets?status=active`))).tickets;
  await ok(owner.patch(`${path}/tickets/${corrected.id}/quick-update`, { language: 'fr' }));
  const read = () =>
    rows(
      `select id, status, language, updated_at from tickets where brand_id = ${facts.brandId} order by id`,
    );
  const before = await read();

  await resuming(detectOlderLanguages)(t.desk);
  const after = await read();
  expect(after).toEqual(
    before.map((row) => ({ ...row, language: row.language ?? (takesReplies(row.status) ? 'de' : null) })),
  );
  expect(after.map(({ language }) => language)).toEqual(expect.arrayContaining(['de', 'fr', null]));
  expect(await rows('select * from unfinished_jobs')).toEqual([]);
});

test("its tickets came by the kiosk unless staff opened them, and its brands' new channels are off", async () => {
  const { rows, upgrade } = await openReleasedDesk();
  await rows(
    'update tickets set created_by = (select min(id) from users) where id = (select min(id) from tickets)',
  );
  await upgrade();
  expect(
    await rows('select distinct channel, created_by is null as by_customer from tickets order by 1'),
  ).toEqual([
    { channel: 'kiosk', by_customer: true },
    { channel: 'staff', by_customer: false },
  ]);
  expect(await rows('select id from brands where im_tickets_enabled or web_sign_in_enabled')).toEqual([]);
});

test('its customers who opened a ticket are no strangers', async () => {
  const { rows, upgrade } = await openReleasedDesk();
  await upgrade();
  const openers = await rows(
    'select came_at from customers join tickets on customer_id = customers.id where created_by is null',
  );
  expect(openers.length).toBeGreaterThan(0);
  expect(openers).not.toContainEqual({ came_at: null });
});

test('it keeps selling, and a price that it raised unannounced gets its notice', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  const [{ plan_id, paid_spans }] =
    await rows(`update subscriptions set auto_renews = true, period = '1_month'
    where id = (select subscription_id from covers where brand_id = ${facts.brandId}) returning *`);
  const paid = paid_spans.at(-1).monthly_price_l;
  await rows(`update plans set monthly_price_l = 900 where id = ${plan_id}`);
  const { t, owner } = await upgrade();
  expect(await rows(`select value from settings where key = 'plans-confirmed'`)).toHaveLength(1);

  await rows(`update subscriptions set ends_at = '${t.clock.now().toISOString()}'`);
  await sweepPrices(t.desk);
  const { renewal_prices } = await ok(owner.get(`/api/subscriptions/${facts.brandId}`));
  expect(renewal_prices).toMatchObject({ '1_month': paid, '1_year': 12 * paid });
  const [{ message }] = (await ok(owner.get(`/api/notifications?brand_id=${facts.brandId}`))).notifications;
  expect(message).toContain(`has risen from L$${paid} to L$900`);
});

test('a HUD secret is replaced only if release 0.1.0 revoked a kiosk that holds it', async () => {
  const { facts, rows, upgrade } = await openReleasedDesk();
  const [, untouched] = await rows(
    `insert into brands select (jsonb_populate_record(brands, jsonb_build_object('id', 900 + n, 'hud_secret', 'sample' || n))).*
     from brands, generate_series(1, 2) n where id = ${facts.brandId} returning id`,
  );
  // The first brand's kiosk was revoked by itself, and the second's along with a former secret.
  await rows(
    `insert into devices select (jsonb_populate_record(devices, jsonb_build_object('id', 900 + n, 'brand_id', 900 + n, 'revoked_at', now()))).*
     from devices, generate_series(1, 2) n where id = (select min(id) from devices where kind = 'kiosk')`,
  );
  await rows(
    `insert into audit_entries select (jsonb_populate_record(entry, jsonb_build_object('id', 9000, 'brand_id', ${untouched.id},
       'action', 'settings.hud_secret_regenerated', 'created_at', now() + interval '1 second'))).*
     from audit_entries entry limit 1`,
  );
  await upgrade();
  expect(await rows('select hud_secret from brands where id > 900 order by id')).toEqual([
    { hud_secret: expect.stringMatching(/^[0-9a-f]{32}$/) },
    { hud_secret: 'sample2' },
  ]);
});
