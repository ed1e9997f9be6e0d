import { once } from '#server/platform/idempotency/idempotency.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeBrand } from './change-brand.ts';
import { regenerateHudSecret } from './regenerate-hud-secret.ts';

export function brandRoutes(route: Router): void {
  route('GET /brands/:brandId/role', ({ caller }) => ({ role: caller.role }));

  route('GET /brands/:brandId/hud-secret', ({ caller }) => ({ hud_secret: caller.brand.hud_secret }));

  route('POST /brands/:brandId/regenerate-hud-secret', ({ desk, caller, idempotency }) =>
    changeBrand(desk, caller, 'kiosks', async (tx, { brand }) => {
      // The key's record must not hold the secret, so a repeat answers with the one that the brand has.
      let { hud_secret } = brand;
      await once(tx, idempotency, async (first) => {
        hud_secret = await regenerateHudSecret(first, brand.id);
      });
      return { success: true, message: 'HUD secret regenerated successfully', hud_secret };
    }),
  );
}
