import { once } from '#server/platform/idempotency/idempotency.ts';
import { createBrand } from '#server/brands/brand/create-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { billedBrandRecord, brandRecordsOf } from './brand-records.ts';
import { requireBrand } from './public-brand.ts';
import { requireRoomForBrand } from './slots.ts';
import { barToNewBrand } from './suspended.ts';

export function billedBrandRoutes(route: Router): void {
  route('GET /brands', async ({ desk, caller }) => ({
    brands: await brandRecordsOf(desk, caller.user.id),
  }));

  route('POST /brands', async ({ desk, caller, body, idempotency }) => {
    const brandId = await once(desk, idempotency, async (tx) => {
      const bar = await barToNewBrand(tx, caller.user.id);
      if (bar) throw new Refusal(403, 'brand_suspended', bar);
      if (tx.config.billing) await requireRoomForBrand(tx, caller.user.id);
      return createBrand(tx, caller.user, body);
    });
    const brand = await billedBrandRecord(desk, { brand: await requireBrand(desk, brandId), role: 'owner' });
    return { success: true, message: 'Brand created successfully!', brand };
  });

  route('GET /brands/:brandId', async ({ desk, caller }) => ({
    brand: await billedBrandRecord(desk, caller),
  }));
}
