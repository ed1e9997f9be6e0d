import { and, eq, isNull, or } from 'drizzle-orm';
import { asViewerText, cutToBytes } from '#contracts/grid/outbox/im.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import type { DeviceRow } from '#server/grid/devices/schema.ts';
import type { Line } from '#server/grid/protocol/lines.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { announceBrandChange } from '../brand/announce.ts';
import { updateBrand } from '../brand/change-brand.ts';
import { brandOfDevice } from '../brand/queries.ts';
import { brands, type BrandRow } from '../brand/schema.ts';
import { lookOf } from '../look/queries.ts';
import { confirmDelivery, nextDelivery } from '../notecards/deliveries.ts';
import { nextPiece, takeCardList, takePiece } from '../notecards/uploads.ts';

/** It keeps a reply under 2 KB. */
const NAME_BYTES = 150;
const MAX_SLURL_LENGTH = 255;

/** Fills in the brand's kiosk SLURL, unless it has one. */
export async function offerKioskSlurl(tx: Tx, brand: BrandRow, slurl?: string | null): Promise<void> {
  if (brand.kiosk_slurl || !slurl || slurl.length > MAX_SLURL_LENGTH) return;
  // Whoever holds the brand's row may be waiting to revoke this kiosk. The next report will do.
  const free = tx.db
    .select({ id: brands.id })
    .from(brands)
    .where(and(eq(brands.id, brand.id), or(isNull(brands.kiosk_slurl), eq(brands.kiosk_slurl, ''))))
    .for('no key update', { skipLocked: true });
  if ((await free).length === 0) return;
  await updateBrand(tx, brand, { kiosk_slurl: slurl });
  await announceBrandChange(tx, brand.id, 'brand');
}

/** The name, and the words under it on the kiosk's sign unless those are the script's own. */
export async function brandLine(tx: Tx, { id, name }: BrandRow): Promise<Line> {
  const { sign_language } = await lookOf(tx, id);
  const words = sign_language === 'en' ? [] : [say(sign_language, 'object.sign')];
  return ['brand', cutToBytes(asViewerText(name), NAME_BYTES), ...words];
}

/** What the kiosk should do next about its notecards. */
async function notecardOrders(tx: Tx, brand: BrandRow, kiosk: DeviceRow): Promise<Line[]> {
  return [...(await nextDelivery(tx, brand, kiosk)), ...(await nextPiece(tx, kiosk))];
}

export const kioskActions: Actions = {
  async report(tx, { device, lines }) {
    const brand = await brandOfDevice(tx, device);
    await offerKioskSlurl(tx, brand, device.slurl);
    await confirmDelivery(tx, device, lines);
    await takeCardList(tx, device, lines);
    return [await brandLine(tx, brand), ...(await notecardOrders(tx, brand, device))];
  },

  async notecard(tx, { device, lines }) {
    const brand = await brandOfDevice(tx, device);
    await takePiece(tx, device, lines);
    return [await brandLine(tx, brand), ...(await notecardOrders(tx, brand, device))];
  },
};
