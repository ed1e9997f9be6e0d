import { eq } from 'drizzle-orm';
import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { report, transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { decodeLines, readPlace, type Line } from '../protocol/lines.ts';
import type { Actions } from './action.ts';
import { admitObject } from './copies.ts';
import { isHeard } from './queries.ts';
import { devices, type DeviceRow } from './schema.ts';
import { verifyDevice, type SignedRequest } from './verify.ts';

/** What the areas above add to the protocol. */
export interface DeviceHandlers {
  /** Everything that each kind of object may ask for. */
  actions: Record<DeviceKind, Actions>;
  /** Takes the locks that must come before a device's own. */
  lockFirst(tx: Tx, deviceId: number): Promise<void>;
}

/** Verifies a device's request, notes that it was heard, and runs its action. */
export async function dispatch(
  desk: Desk,
  handlers: DeviceHandlers,
  request: SignedRequest,
): Promise<Line[]> {
  const answer = await transact(desk, async (tx) => {
    await handlers.lockFirst(tx, request.claim.deviceId);
    const device = await verifyDevice(tx, request);
    const actions = handlers.actions[device.kind];
    const action = Object.hasOwn(actions, request.action) && actions[request.action];
    if (!action) throw forbidden(`A ${device.kind} cannot ask for that.`);
    const lines = decodeLines(request.body);
    const heard = {
      ...readPlace(lines),
      ...admitObject(tx, device, request.reportedObject),
      script_version: request.claim.version,
      last_request_id: request.claim.requestId,
      last_seen_at: tx.clock.now(),
    };
    await tx.db.update(devices).set(heard).where(eq(devices.id, device.id));
    if (!isHeard(tx, device)) await report(tx, 'device', { type: 'back', device });
    return action(tx, { device: { ...device, ...heard }, lines, shard: request.shard });
  });
  return [['ok'], ...(typeof answer === 'function' ? await answer(desk) : answer)];
}

export async function noteHeldPackage({ db }: Tx, relay: DeviceRow, holds_package: boolean): Promise<void> {
  if (holds_package !== relay.holds_package)
    await db.update(devices).set({ holds_package }).where(eq(devices.id, relay.id));
}
