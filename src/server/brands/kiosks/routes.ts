import { isKioskOf } from '#server/grid/devices/queries.ts';

import { handOutScript } from '#server/grid/devices/scripts.ts';
import type { Router } from '#server/platform/http/router.ts';
import { recordAudit } from '../audit-log/record.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { revokeWithScript } from './revoke-kiosk.ts';

export function kioskRoutes(route: Router): void {
  route('GET /brands/:brandId/kiosk-script', ({ desk, caller: { brand } }) =>
    handOutScript(desk, { kind: 'kiosk', code: brand.hud_secret, brandId: brand.id }),
  );

  route('GET /brands/:brandId/customer-hud-script', ({ desk, params: { brandId } }) =>
    handOutScript(desk, { kind: 'customer-hud', code: '', brandId }),
  );

  route('DELETE /brands/:brandId/kiosks/:kioskId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'kiosks', async (tx) => {
      const { id } = await revokeWithScript(tx, params.kioskId, isKioskOf(params.brandId));
      await recordAudit(tx, caller, 'settings.kiosk_revoked', { kiosk: id });
    });
    return { success: true, message: 'The kiosk was revoked.' };
  });
}
