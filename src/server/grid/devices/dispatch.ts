import { eq } from 'drizzle-orm';
import { ACTIONS } from '#server/app/inworld-actions.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/http/errors.ts';
import { decodeLines, readPlace, type Line } from '../protocol/lines.ts';
import { devices } from './schema.ts';
import { verifyDevice, type SignedRequest } from './verify.ts';

/** Verifies a device's request, notes that it was heard, and runs its action. */
export async function dispatch(desk: Desk, request: SignedRequest): Promise<Line[]> {
  const answer = await transact(desk, async (tx) => {
    const device = await verifyDevice(tx, request);
    const actions = ACTIONS[device.kind];
    const action = Object.hasOwn(actions, request.action) && actions[request.action];
    if (!action) throw forbidden(`A ${device.kind} cannot ask for that.`);
    const lines = decodeLines(request.body);
    const heard = {
      ...readPlace(lines),
      script_version: request.claim.version,
      last_request_id: request.claim.requestId,
      last_seen_at: tx.clock.now(),
    };
    await tx.db.update(devices).set(heard).where(eq(devices.id, device.id));
    return action(tx, { device: { ...device, ...heard }, lines, shard: request.shard });
  });
  return [['ok'], ...(typeof answer === 'function' ? await answer(desk) : answer)];
}
