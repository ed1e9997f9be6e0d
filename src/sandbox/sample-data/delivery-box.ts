import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { changeSettings } from '#server/commerce/redelivery/settings.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { SAMPLE_PRODUCTS } from './sales.ts';

export interface SampleBox {
  owner_uuid: string;
  setup: ScriptSetup;
  items: string[];
}

/** Switches self-service on, and describes a box that pairs by itself once it stands on the grid. */
export async function seedDeliveryBox(tx: Tx, owner: ActingMember): Promise<SampleBox> {
  await changeSettings(tx, owner, {
    self_service_enabled: true,
    redelivery_url: 'https://fernhollow.example.com/redelivery',
  });
  const owner_uuid = owner.user.avatar_uuid;
  const code = await createPairingCode(tx, 'delivery-box', undefined, {
    brand_id: owner.brand.id,
    issued_to: owner_uuid,
  });
  return { owner_uuid, setup: { kind: 'delivery-box', code }, items: SAMPLE_PRODUCTS };
}
