import { and, eq, gt, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { DEVICE_KINDS, type DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { integer } from '#contracts/platform/fields.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { decodeLines, readLine, readPlace, uuidField, type Line } from '../protocol/lines.ts';
import { isPaired } from './queries.ts';
import { revokePaymentHuds } from './revoke.ts';
import { devices, pairingCodes, type DeviceRow } from './schema.ts';
import { needsNewScript, requireCurrentScript } from './scripts.ts';

const CODE_LIFETIME = DAY;

export type NewDevice = typeof devices.$inferInsert & { object_uuid: string };

/** A code that pairs one object. It is stored hashed, so this is the only time that it can be read. */
export async function createPairingCode(
  { db, clock }: Desk,
  kind: Exclude<DeviceKind, 'kiosk'>,
  owner_uuid?: string,
  box?: { brand_id: number; issued_to: string },
): Promise<string> {
  const code = randomKey();
  await db
    .insert(pairingCodes)
    .values({ hash: sha256(code), kind, owner_uuid, ...box, expires_at: later(clock.now(), CODE_LIFETIME) });
  return code;
}

/** An object whose answer was lost asks again. The key that it never got is dropped. */
function dropUnusedKeys({ db }: Tx, { kind, owner_uuid, object_uuid }: NewDevice): Promise<{ id: number }[]> {
  return db
    .delete(devices)
    .where(
      and(
        eq(devices.kind, kind),
        eq(devices.owner_uuid, owner_uuid),
        eq(devices.object_uuid, object_uuid),
        isNull(devices.last_request_id),
        isPaired,
      ),
    )
    .returning({ id: devices.id });
}

async function pairByCode(tx: Tx, device: NewDevice, code: string): Promise<DeviceRow> {
  const thisCode = eq(pairingCodes.hash, sha256(code));
  const [stored] = await tx.db
    .select()
    .from(pairingCodes)
    .where(and(thisCode, eq(pairingCodes.kind, device.kind), gt(pairingCodes.expires_at, tx.clock.now())))
    .for('update');
  const refusal = needsNewScript(
    401,
    'wrong_code',
    'The pairing code is wrong, used or more than a day old.',
  );
  if (!stored) throw refusal;
  if (stored.owner_uuid && stored.owner_uuid !== device.owner_uuid) {
    throw needsNewScript(401, 'wrong_code', 'This script was made for another avatar.');
  }
  // Let go of the earlier device first, or dropping it would take the code along.
  await tx.db.update(pairingCodes).set({ device_id: null }).where(thisCode);
  const dropped = await dropUnusedKeys(tx, device);
  if (stored.device_id !== null && !dropped.some(({ id }) => id === stored.device_id)) throw refusal;
  if (device.kind === 'payment-hud') await revokePaymentHuds(tx, device.owner_uuid);
  const { brand_id, issued_to } = stored;
  const paired = theRow(
    await tx.db
      .insert(devices)
      .values({ ...device, brand_id, issued_to })
      .returning(),
  );
  await tx.db.update(pairingCodes).set({ device_id: paired.id }).where(thisCode);
  await report(tx, 'device', { type: 'paired', device: paired });
  return paired;
}

/** Gives a key to an object that has shown whose it is. */
export async function addDevice(tx: Tx, device: NewDevice): Promise<DeviceRow> {
  await dropUnusedKeys(tx, device);
  return theRow(await tx.db.insert(devices).values(device).returning());
}

/** A kiosk pairs by its brand's secret, which the grid knows nothing of. */
export type PairKiosk = (tx: Tx, device: NewDevice, secret: string, brandId: string) => Promise<DeviceRow>;

const pairLine = z.tuple([
  integer(0),
  z.enum(DEVICE_KINDS),
  z.string().trim(),
  uuidField,
  uuidField,
  z.string(),
]);

export async function pairDevice(desk: Desk, body: string, pairKiosk: PairKiosk): Promise<Line[]> {
  const lines = decodeLines(body);
  const [script_version, kind, code, owner_uuid, object_uuid, brandId] = readLine(lines, 'pair', pairLine);
  requireCurrentScript(kind, script_version);
  const times = { paired_at: desk.clock.now(), last_seen_at: desk.clock.now() };
  const device = {
    kind,
    owner_uuid,
    object_uuid,
    script_version,
    key: randomKey(),
    ...readPlace(lines),
    ...times,
  };
  const { id, key } = await transact(desk, (tx) =>
    kind === 'kiosk' ? pairKiosk(tx, device, code, brandId) : pairByCode(tx, device, code),
  );
  return [['ok', id, key]];
}
