import { and, eq, inArray } from 'drizzle-orm';
import type { z } from 'zod';
import type { setupProgress } from '#contracts/app/setup-guide/routes.ts';
import type { BoxKind } from '#contracts/grid/devices/kinds.ts';
import { holdsCard, isGivable } from '#server/brands/notecards/queries.ts';
import { kioskNotecards } from '#server/brands/notecards/schema.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { isBoxOf } from '#server/commerce/boxes/queries.ts';
import { sales } from '#server/commerce/sales/schema.ts';
import { isKioskOf, isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { isPackageOnHand } from '#server/grid/outbox/outbox.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customerHudUses } from '#server/support/customer-hud/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { pairedObjects } from '../operator/objects.ts';

export async function progressOf(
  desk: Desk,
  brandId: number,
  avatarUuid: string,
): Promise<z.output<typeof setupProgress>> {
  const { db } = desk;
  const imported = db
    .select({ text: templates.notecard_template })
    .from(templates)
    .where(and(eq(templates.brand_id, brandId), eq(templates.template_type, kioskNotecards.name)));
  const aTicket = await db
    .select({ id: tickets.id })
    .from(tickets)
    .where(eq(tickets.brand_id, brandId))
    .limit(1);
  const aSale = await db
    .select({ id: sales.id })
    .from(sales)
    .where(eq(sales.brand_id, brandId))
    .orderBy(sales.sold_at)
    .limit(1);
  const hasBox = async (kind: BoxKind): Promise<boolean> =>
    (await db.$count(devices, isBoxOf(brandId, kind))) > 0;
  const wornHud = and(eq(devices.kind, 'payment-hud'), eq(devices.owner_uuid, avatarUuid), isPaired);
  return {
    kiosks: await pairedObjects(desk, 1, isKioskOf(brandId)),
    has_package: await isPackageOnHand(desk),
    store: {
      sales: aSale.length > 0,
      delivery_box: await hasBox('delivery-box'),
      refund_box: await hasBox('refund-box'),
    },
    done: {
      notecards_named: await holdsCard(desk, brandId, isGivable),
      notecards_retrieved: await holdsCard(desk, brandId, inArray(kioskNotecards.text, imported)),
      ticket: aTicket.length > 0,
      payment_hud: (await db.$count(devices, wornHud)) > 0,
      customer_hud: (await db.$count(customerHudUses, eq(customerHudUses.brand_id, brandId))) > 0,
    },
  };
}
