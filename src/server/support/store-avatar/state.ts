import { isDeepStrictEqual } from 'node:util';
import { and, eq, type SQL } from 'drizzle-orm';
import { AVATAR_DAILY_BUDGET } from '#contracts/grid/outbox/avatar-budget.ts';
import { later, SECOND } from '#contracts/platform/time.ts';
import type { StoreAvatar } from '#contracts/support/store-avatar/routes.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { avatarBudgetLeft } from '#server/grid/outbox/avatar-jobs.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { storeAvatars } from './schema.ts';

/** Longer than a held request and the longest pause after a failed one. */
const SILENCE = 75 * SECOND;

type State = Omit<typeof storeAvatars.$inferSelect, 'device_id'>;

export const isAvatarOf = (brandId: number): SQL | undefined =>
  and(eq(devices.kind, 'store_avatar'), eq(devices.brand_id, brandId), isPaired);

export async function noteAvatarState(tx: Tx, avatar: DeviceRow, state: State): Promise<void> {
  const [known] = await tx.db.select().from(storeAvatars).where(eq(storeAvatars.device_id, avatar.id));
  const row = { device_id: avatar.id, ...state };
  if (isDeepStrictEqual(known, row)) return;
  await tx.db
    .insert(storeAvatars)
    .values(row)
    .onConflictDoUpdate({ target: storeAvatars.device_id, set: state });
  await announceBrandChange(tx, avatar.brand_id ?? 0, 'store-avatar');
}

export async function describeAvatar(desk: Desk, brandId: number): Promise<StoreAvatar | null> {
  const [found] = await desk.db
    .select({ device: devices, state: storeAvatars })
    .from(devices)
    .leftJoin(storeAvatars, eq(storeAvatars.device_id, devices.id))
    .where(isAvatarOf(brandId));
  if (!found) return null;
  const { device, state } = found;
  const is_running = later(device.last_seen_at, SILENCE) > desk.clock.now();
  return {
    uuid: device.owner_uuid,
    name: state?.name ?? null,
    is_running,
    online: is_running && !!state?.is_logged_in,
    problem: (is_running && state?.problem) || null,
    last_seen_at: device.last_seen_at,
    budget_left: await avatarBudgetLeft(desk, device),
    daily_budget: AVATAR_DAILY_BUDGET,
  };
}
