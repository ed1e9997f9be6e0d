import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { seedSampleData } from '#sandbox/sample-data/seed.ts';
import { SAMPLE_STAFF } from '#sandbox/sample-data/staff.ts';
import { openUpgraded } from '#server/app/cli/open-desk.ts';
import { createDesk } from '#server/app/create-desk.ts';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { systemClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { api } from './api.ts';
import type { DeskProcess } from './desk-process.ts';
import { Device, pairingCodeIn } from './device.ts';
import { runRelay, type Relay } from './relay.ts';
import type { Stage } from './stage.ts';

/** Does `work` on a desk's database directly. An embedded desk must be stopped. */
export async function backstage<T>({ env }: DeskProcess, work: (desk: Desk) => Promise<T>): Promise<T> {
  const config = loadConfig(env);
  const engine = await openUpgraded(config);
  try {
    return await work(await createDesk(config, engine.db, systemClock));
  } finally {
    await engine.close();
  }
}

/** The demo's sample data, without anything that would have the desk call out. */
async function seed(desk: Desk): Promise<void> {
  await openBilling(desk);
  await seedSampleData(desk);
  await desk.db.execute(sql`delete from webhooks`);
}

/** Gives a new live desk sample data. An embedded one is slow to make, so the drills of one run share the first. */
export async function populate(desk: DeskProcess): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = desk.env;
  const shared = process.env.DRILL_FOLDER && !DATABASE_URL && join(process.env.DRILL_FOLDER, 'embedded');
  if (shared && existsSync(shared)) return cp(shared, DATA_DIR, { recursive: true });
  await backstage(desk, seed);
  if (!shared) return;
  await cp(DATA_DIR, `${shared}-${process.pid}`, { recursive: true });
  // Another drill may have got there first.
  await rename(`${shared}-${process.pid}`, shared).catch(() => {});
}

export async function logIn(
  base: string,
  role: string,
): Promise<{ token: string; uuid: string; id: number }> {
  const member = SAMPLE_STAFF.find((each) => each.role === role);
  assert(member);
  const { token, user } = await api(base, 'POST /login', {
    body: { avatarName: member.name, password: member.password },
  });
  return { token, uuid: user.uuid, id: user.id };
}

/** The sample desk's busy brand, with no quota; its owner, who is the operator too; and their objects. */
export interface Cast {
  token: string;
  uuid: string;
  brandId: number;
  kiosk: Device;
  terminal: Device;
  pair: (kind: 'relay' | 'terminal') => Promise<Device>;
}

export async function assemble(base: string): Promise<Cast> {
  const { token, uuid } = await logIn(base, 'owner');
  const brandId = Math.min(...(await api(base, 'GET /brands', { token })).brands.map(({ id }) => id));
  await api(base, 'PUT /operator/vip', { token, body: { brand_id: brandId, vip: true } });
  // A drill's customers come by the kiosk, in numbers, and never follow their links.
  await api(base, 'PUT /operator/brands/:brandId/stranger-limit', {
    token,
    params: { brandId },
    body: { limit: 10_000 },
  });
  const pair: Cast['pair'] = async (kind) => {
    const { scripts } = await api(base, 'POST /operator/objects', { token, body: { kind } });
    return Device.pair(base, kind, pairingCodeIn(scripts[0]?.script), uuid);
  };
  const { hud_secret } = await api(base, 'GET /brands/:brandId/hud-secret', { token, params: { brandId } });
  const kiosk = await Device.pair(base, 'kiosk', hud_secret, uuid);
  return { token, uuid, brandId, kiosk, terminal: await pair('terminal'), pair };
}

/** Touches the kiosk and follows its link. Returns the customer's token. */
export async function signInAtKiosk(base: string, { kiosk }: Cast, uuid: string): Promise<string> {
  const lines = await kiosk.call(base, 'touch', [['touch', uuid, `Sample C${uuid.slice(0, 8)}`]]);
  const code = new URL(lines.find(([name]) => name === 'link')?.[2] ?? '').searchParams.get('code') ?? '';
  return (await api(base, 'GET /customer-token-by-code', { query: { code } })).token;
}

/** Starts a new desk with sample data, and a relay that polls it. */
export async function openForBusiness(
  stage: Stage,
  desk: DeskProcess,
): Promise<{ cast: Cast; relay: Relay }> {
  await populate(desk);
  await desk.start();
  const cast = await assemble(desk.url);
  const relay = runRelay(await cast.pair('relay'), () => desk.url);
  stage.defer(relay.stop);
  return { cast, relay };
}
