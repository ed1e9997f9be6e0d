import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { later, SECOND } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { uuidField } from '../protocol/lines.ts';
import type { DeviceRow } from './schema.ts';

/** The desk repeats an order that these do not report, so a copy would carry out its original's again. */
const TAKES_ORDERS: DeviceKind[] = ['relay', 'delivery-box', 'refund-box'];
/** Longer than any pause between the requests of one that is running. */
const GONE_AFTER = 45 * SECOND;
const FORMER_KEPT = 20;

/**
 * What changes about a device when this object speaks for it. A copy has its original's signing key and an object key of
 * its own, and so has an object that was rezzed again. So the newest takes over. One that it replaced and that is
 * still there must wait.
 */
export function admitObject(
  { clock }: Desk,
  { kind, object_uuid, former_objects, last_seen_at }: DeviceRow,
  reported: string | undefined,
): Partial<DeviceRow> {
  const object = uuidField.safeParse(reported).data;
  if (!object || object === object_uuid || !TAKES_ORDERS.includes(kind)) return {};
  if (former_objects.includes(object) && later(last_seen_at, GONE_AFTER) > clock.now()) {
    throw conflict(
      'A copy of this object has taken over, and this one waits until that is gone. To run both, give one a new script.',
      'copied',
    );
  }
  const former = [object_uuid ?? [], former_objects.filter((each) => each !== object)].flat();
  return { object_uuid: object, former_objects: former.slice(0, FORMER_KEPT) };
}
