import { and, eq, lte, notExists } from 'drizzle-orm';
import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { lockEvenIfDeleted } from '#server/brands/brand/change-brand.ts';
import { findBrand } from '#server/brands/brand/queries.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { queueNotecard } from '#server/brands/notecards/deliveries.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { dropSilentErrands, takeBackNotecards } from '#server/grid/outbox/avatar-jobs.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { forgetStoreAvatar } from './pairing.ts';
import { heardMessages } from './schema.ts';
import { isAvatarOf } from './state.ts';

/** How long after its lost acknowledgement an avatar may come back with a message, and not have it taken twice. */
const HEARD_RETENTION = 90 * DAY;

/** Has the kiosks give their fixed notecards in place of those that an avatar did not write. */
export async function leaveToKiosks(tx: Tx, failed?: { avatar: DeviceRow; ids: number[] }): Promise<void> {
  for (const { sender, avatar_uuid, for_avatar } of await takeBackNotecards(tx, failed)) {
    const brand = await findBrand(tx, sender);
    if (brand && avatar_uuid && for_avatar?.notecard)
      await queueNotecard(tx, brand, avatar_uuid, for_avatar.notecard.template as TemplateType);
  }
}

/** The operator and a restore revoke devices without a word to their brands. */
async function forgetRevokedAvatars(desk: Desk): Promise<void> {
  const paired = desk.db
    .select({ id: devices.id })
    .from(devices)
    .where(and(eq(devices.kind, 'store_avatar'), eq(devices.brand_id, brands.id), isPaired));
  for (const { id } of await desk.db
    .select({ id: brands.id })
    .from(brands)
    .where(and(eq(brands.has_store_avatar, true), notExists(paired)))) {
    await transact(desk, async (tx) => {
      const brand = await lockEvenIfDeleted(tx, id);
      if (brand && (await tx.db.$count(devices, isAvatarOf(id))) === 0) await forgetStoreAvatar(tx, brand);
    });
  }
}

export async function sweepStoreAvatars(desk: Desk): Promise<void> {
  await transact(desk, (tx) => leaveToKiosks(tx));
  await dropSilentErrands(desk);
  await forgetRevokedAvatars(desk);
  await desk.db
    .delete(heardMessages)
    .where(lte(heardMessages.heard_at, later(desk.clock.now(), -HEARD_RETENTION)));
}
