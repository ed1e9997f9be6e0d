import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { NULL_KEY } from '#contracts/grid/avatars/names.ts';
import { later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { sameSecret } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import type { DeviceClaim } from '../protocol/guard.ts';
import { deviceRequests, devices, type DeviceRow } from './schema.ts';
import { needsNewScript, requireCurrentScript } from './scripts.ts';

const MAX_SKEW = 5 * MINUTE;

export interface SignedRequest {
  claim: DeviceClaim;
  action: string;
  body: string;
  /** `X-SecondLife-Owner-Key`. Anyone can forge it, so it can only ever refuse. */
  reportedOwner: string | undefined;
  /** `X-SecondLife-Object-Key`. */
  reportedObject?: string;
  /** `X-SecondLife-Shard`. */
  shard: string | undefined;
}

function isSignedBy({ key }: DeviceRow, { claim, action, body }: SignedRequest): boolean {
  const digest = createHmac('sha256', key).update(`${claim.envelope}\n${body}`).digest();
  const encodings = [digest.toString('base64'), digest.toString('hex')];
  return claim.action === action && encodings.some((expected) => sameSecret(claim.signature, expected));
}

async function spendRequestId(
  { db, clock }: Tx,
  { deviceId, requestId, unixTime }: DeviceClaim,
): Promise<void> {
  const signedAt = new Date(unixTime * SECOND);
  if (Math.abs(signedAt.getTime() - clock.now().getTime()) > MAX_SKEW) {
    throw conflict(
      "The help desk's clock is more than five minutes off. Its operator must set it.",
      'clock_skew',
    );
  }
  const spent = await db
    .insert(deviceRequests)
    .values({ device_id: deviceId, request_id: requestId, expires_at: later(signedAt, MAX_SKEW + MINUTE) })
    .onConflictDoNothing()
    .returning();
  if (spent.length === 0) throw conflict('This request was already received.', 'replayed');
}

/** The device that signed a request never seen before. Its row stays locked, so a revocation waits its turn. */
export async function verifyDevice(tx: Tx, request: SignedRequest): Promise<DeviceRow> {
  const { claim, reportedOwner = NULL_KEY } = request;
  const [device] = await tx.db
    .select()
    .from(devices)
    .where(eq(devices.id, claim.deviceId))
    .for('no key update');
  if (!device || !isSignedBy(device, request)) {
    throw needsNewScript(401, 'unknown_device', "The help desk does not know this object's key.");
  }
  if (device.revoked_at) throw needsNewScript(401, 'revoked', "This object's key was revoked.");
  if (reportedOwner !== NULL_KEY && reportedOwner.toLowerCase() !== device.owner_uuid) {
    throw needsNewScript(403, 'owner_changed', 'This object was paired by another owner.');
  }
  requireCurrentScript(device.kind, claim.version);
  await spendRequestId(tx, claim);
  return device;
}
