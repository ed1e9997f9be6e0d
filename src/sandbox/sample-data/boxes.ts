import { DEFAULT_CEILINGS } from '#contracts/commerce/boxes/rules.ts';
import type { BoxKind } from '#contracts/grid/devices/kinds.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { inScript } from '#server/commerce/boxes/pairing.ts';
import { changeRedeliverySettings } from '#server/commerce/redelivery/settings.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { SAMPLE_PRODUCTS } from './sales.ts';

export interface SampleBox {
  owner_uuid: string;
  setup: ScriptSetup;
  items?: string[];
}

/** Switches self-service on, and describes boxes that pair by themselves once they stand on the grid. */
export async function seedBoxes(tx: Tx, owner: ActingMember): Promise<SampleBox[]> {
  await changeRedeliverySettings(tx, owner, {
    self_service_enabled: true,
    redelivery_url: 'https://fernhollow.example.com/redelivery',
  });
  const owner_uuid = owner.user.avatar_uuid;
  const setupOf = async (kind: BoxKind): Promise<ScriptSetup> => ({
    kind,
    code: await createPairingCode(tx, kind, undefined, { brand_id: owner.brand.id, issued_to: owner_uuid }),
  });
  return [
    { owner_uuid, setup: await setupOf('delivery-box'), items: SAMPLE_PRODUCTS },
    { owner_uuid, setup: { ...(await setupOf('refund-box')), numbers: inScript(DEFAULT_CEILINGS) } },
  ];
}
