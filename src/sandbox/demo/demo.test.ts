import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sandboxContracts } from '#contracts/app/sandbox/routes.ts';
import { DAY, SECOND } from '#contracts/platform/time.ts';
import { buildApp } from '#server/app/build-app.ts';
import { createDesk } from '#server/app/create-desk.ts';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { kioskNotecards } from '#server/brands/notecards/schema.ts';
import { deviceRequests, devices } from '#server/grid/devices/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { loadConfig } from '#server/platform/config.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { insightsOf } from '#server/support/insights/report.ts';
import { createClient } from '#server/testing/client.ts';
import { emptyDatabase } from '#server/testing/database.ts';
import { useDesk } from '#server/testing/desk.ts';
import { openSandbox } from './sandbox.ts';

const PATIENT = { timeout: 20_000 };

async function startDemo(db: Database, dataDir: string) {
  const config = loadConfig({ DATA_DIR: dataDir, RATE_LIMITS: 'off' });
  const sandbox = await openSandbox(db);
  const desk = await createDesk(config, db, sandbox.clock);
  await openBilling(desk);
  const app = await buildApp(desk);
  const grid = await sandbox.attach(desk, app);
  config.port = Number(new URL(await app.listen({ host: config.host, port: 0 })).port);
  const client = createClient(() => app);
  expect((await client.get('/healthz')).status).toBe(503);
  await grid.start();
  expect((await client.get('/healthz')).status).toBe(200);
  return { ...client, desk, stop: () => grid.stop().then(() => app.close()) };
}

describe('the demo', () => {
  let demo: Awaited<ReturnType<typeof startDemo>>;
  let dataDir: string;
  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'rezdesk-test-'));
    demo = await startDemo((await emptyDatabase()).db, dataDir);
  });
  afterAll(async () => {
    await demo.stop();
    await rm(dataDir, { recursive: true });
  });

  const world = async () => (await demo.get('/api/sandbox/world')).body;
  const avatar = async (name: string) => (await demo.post('/api/sandbox/avatars', { name })).body;
  const inbox = async (uuid: string) => (await demo.get(`/api/sandbox/avatars/${uuid}/inbox`)).body.messages;
  const touch = (id: string, avatar_uuid: string) =>
    demo.post(`/api/sandbox/objects/${id}/touch`, { avatar_uuid });
  const skip = (advance_seconds: number) => demo.post('/api/sandbox/clock', { advance_seconds });

  test('has enough history to fill the insights', async () => {
    const { by_day, by_agent, totals } = await insightsOf(demo.desk, 1, { days: 90, tz: 'UTC' });
    expect(by_day.filter(({ created }) => created > 0).length).toBeGreaterThan(80);
    expect(by_agent.filter(({ ratings }) => ratings > 10)).toHaveLength(4);
    expect(totals.median_first_response_seconds).toBeLessThan(totals.median_resolution_seconds!);
  });

  test('gives the same avatar for every spelling of a name', async () => {
    const first = await avatar(' Sample.Visitor ');
    expect([first.name, await avatar('sample  VISITOR')]).toEqual(['Sample Visitor', first]);
    expect(await avatar('solo')).toEqual(await avatar('Solo Resident'));
  });

  test('rezzes a kiosk that pairs, and leaves none that does not', async () => {
    const { uuid } = await avatar('Sample Merchant');
    const [brand] = await demo.desk.db.select().from(brands);
    const rez = (hud_secret: string) =>
      demo.post('/api/sandbox/kiosks', { owner_uuid: uuid, brand_id: brand!.id, hud_secret });
    expect((await rez('wrong')).body.field).toBe('hud_secret');
    const { id } = (await rez(brand!.hud_secret)).body;
    const owned = (await world()).objects.filter((object: any) => object.owner.uuid === uuid);
    expect(owned).toMatchObject([{ id, kind: 'kiosk', brand: { id: brand!.id } }]);

    await touch(id, uuid);
    expect((await inbox(uuid)).at(-1)).toMatchObject({ kind: 'url', url: expect.stringContaining('code=') });
  });

  test('takes a payment at the terminal, and refuses one that a viewer could not make', async () => {
    const { uuid } = await avatar('Sample Payer');
    const pay = (amount_l: number) => demo.post('/api/sandbox/terminal/pay', { avatar_uuid: uuid, amount_l });
    for (const amount of [0, -1, 1.5, 2 ** 31]) expect((await pay(amount)).status).toBe(400);
    expect((await pay(40)).body).toEqual({ success: true });
    expect((await inbox(uuid)).at(-1).text).toContain('now L$40');
    expect(await auditLedger(demo.desk)).toEqual([]);
    const wear = await demo.post('/api/sandbox/payment-huds', { avatar_uuid: uuid, code: 'wrong' });
    expect(wear.body.field).toBe('code');
  });

  test('refuses what is not on the grid, and time that it cannot skip', async () => {
    const { uuid } = await avatar('Sample Visitor');
    const answers = [
      await demo.post('/api/sandbox/avatars', { name: 'one two three' }),
      await demo.get('/api/sandbox/avatars/nobody/inbox'),
      await touch('nothing', uuid),
      await skip(-1),
      await skip(1e12),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 404, 404, 400, 400]);
  });

  test('skips time, sweeps, and has its relay working when it answers', async () => {
    const before = Date.parse((await world()).now);
    const { now } = (await skip((3 * DAY) / SECOND)).body;
    expect(Date.parse(now) - before).toBeGreaterThanOrEqual(3 * DAY);
    const requests = await demo.desk.db.select().from(deviceRequests);
    expect(requests.filter(({ expires_at }) => expires_at < new Date(now))).toEqual([]);

    const { uuid, name } = await avatar('Sample Latecomer');
    expect((await demo.post('/send-code', { avatarName: name })).status).toBe(200);
    await expect.poll(() => inbox(uuid), PATIENT).toMatchObject([{ kind: 'im' }]);
  });

  test('holds an IM while its relay is down, and keeps everything through a restart', async () => {
    const { uuid } = await avatar('Sample Reader');
    await demo.post('/api/sandbox/relay', { running: false });
    await queueIm(demo.desk, { to: uuid, text: 'Held' });
    await skip(600);
    expect([await inbox(uuid), (await world()).relay]).toMatchObject([[], { running: false, online: false }]);
    expect((await demo.post('/api/sandbox/relay', { running: true })).body.online).toBe(true);
    await expect.poll(() => inbox(uuid), PATIENT).toHaveLength(1);

    const kiosk = (await world()).objects.find(({ kind }: any) => kind === 'kiosk');
    await demo.post(`/api/sandbox/kiosks/${kiosk.id}/notecards`, { name: 'new_reply', text: 'Kept' });
    const [before, paired] = [await world(), await demo.desk.db.$count(devices)];
    await demo.stop();
    demo = await startDemo(demo.desk.db, dataDir);
    await expect.poll(async () => (await world()).relay.queued, PATIENT).toBe(0);
    const after = await world();
    const ids = ({ objects }: any) => objects.map(({ id }: any) => id);
    expect([after.avatars, ids(after)]).toEqual([before.avatars, ids(before)]);
    expect(Date.parse(after.now)).toBeGreaterThanOrEqual(Date.parse(before.now));
    await touch(ids(after).at(-1), uuid);
    expect(await inbox(uuid)).toMatchObject([{ text: 'Held' }, { kind: 'chat' }, { kind: 'url' }]);
    expect(await demo.desk.db.$count(devices)).toBe(paired);
    const cards = () => demo.desk.db.select().from(kioskNotecards);
    await expect.poll(cards, PATIENT).toMatchObject([{ name: 'new_reply', text: 'Kept', state: 'read' }]);
  });
});

describe('a live desk', () => {
  const t = useDesk();

  test.each(Object.keys(sandboxContracts))('answers 404 to %s', async (key) => {
    const [method, path] = key.split(' ') as [string, string];
    await t.expectRefusal(404, () =>
      t.client().send(method, `/api${path}`, method === 'GET' ? undefined : {}),
    );
  });
});
