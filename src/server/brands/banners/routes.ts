import { and, eq } from 'drizzle-orm';
import type { Router } from '#server/platform/http/router.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { dismissedBanners } from './schema.ts';

export function bannerRoutes(route: Router): void {
  route('GET /brands/:brandId/banners/:bannerKey/dismissed', async ({ desk, caller, params }) => {
    const dismissal = and(
      eq(dismissedBanners.brand_id, caller.brand.id),
      eq(dismissedBanners.user_id, caller.user.id),
      eq(dismissedBanners.key, params.bannerKey),
    );
    return { isDismissed: (await desk.db.$count(dismissedBanners, dismissal)) > 0 };
  });

  route('POST /brands/:brandId/banners/:bannerKey/dismiss', async ({ desk, caller, params }) => {
    const dismissal = { brand_id: caller.brand.id, user_id: caller.user.id, key: params.bannerKey };
    await changeBrand(desk, caller, 'banners', ({ db }) =>
      db.insert(dismissedBanners).values(dismissal).onConflictDoNothing(),
    );
    return { success: true, message: 'Banner dismissed', isDismissed: true };
  });
}
