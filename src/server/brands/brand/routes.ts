import type { Router } from '#server/platform/http/router.ts';
import { changeBrand } from './change-brand.ts';
import { regenerateHudSecret } from './regenerate-hud-secret.ts';

export function brandRoutes(route: Router): void {
  route('GET /brands/:brandId/role', ({ caller }) => ({ role: caller.role }));

  route('GET /brands/:brandId/hud-secret', ({ caller }) => ({ hud_secret: caller.brand.hud_secret }));

  route('POST /brands/:brandId/regenerate-hud-secret', async ({ desk, caller }) => ({
    success: true,
    message: 'HUD secret regenerated successfully',
    hud_secret: await changeBrand(desk, caller, 'kiosks', (tx) => regenerateHudSecret(tx, caller.brand.id)),
  }));
}
