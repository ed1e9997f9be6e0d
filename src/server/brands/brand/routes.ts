import type { Router } from '#server/app/access/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { changeBrand } from './change-brand.ts';
import { createBrand } from './create-brand.ts';
import { requireBrand } from './queries.ts';
import { billedBrandRecord, brandRecordsOf } from './records.ts';
import { regenerateHudSecret } from './regenerate-hud-secret.ts';

export function brandRoutes(route: Router): void {
  route('GET /brands', async ({ desk, caller }) => ({
    brands: await brandRecordsOf(desk, caller.user.id),
  }));

  route('POST /brands', async ({ desk, caller, body, idempotency }) => {
    const brandId = await once(desk, idempotency, (tx) => createBrand(tx, caller.user, body));
    const brand = await billedBrandRecord(desk, { brand: await requireBrand(desk, brandId), role: 'owner' });
    return { success: true, message: 'Brand created successfully!', brand };
  });

  route('GET /brands/:brandId', async ({ desk, caller }) => ({
    brand: await billedBrandRecord(desk, caller),
  }));

  route('GET /brands/:brandId/role', ({ caller }) => ({ role: caller.role }));

  route('GET /brands/:brandId/hud-secret', ({ caller }) => ({ hud_secret: caller.brand.hud_secret }));

  route('POST /brands/:brandId/regenerate-hud-secret', async ({ desk, caller }) => ({
    success: true,
    message: 'HUD secret regenerated successfully',
    hud_secret: await changeBrand(desk, caller, (tx) => regenerateHudSecret(tx, caller.brand.id)),
  }));
}
