import { publicFileUrl } from '#server/platform/files/links.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { brandRecord } from '../brand/records.ts';
import { setLogo, storeLogo } from './logo.ts';
import { updateProfile } from './update-profile.ts';

export function profileRoutes(route: Router): void {
  route('PUT /brands/:brandId/profile', async ({ desk, caller, body }) => {
    const brand = await changeBrand(desk, caller, 'brand', (tx, actor) =>
      updateProfile(tx, actor.brand, body),
    );
    return {
      success: true,
      message: 'Brand settings saved successfully!',
      brand: brandRecord({ brand, role: caller.role }),
    };
  });

  route('POST /brands/:brandId/logo', async ({ desk, caller, uploads }) => {
    const key = await storeLogo(desk, caller.brand.id, uploads);
    await changeBrand(desk, caller, 'brand', (tx, { brand }) => setLogo(tx, brand, key));
    return { success: true, message: 'Logo uploaded', logo_url: publicFileUrl(key) };
  });
}
