import type { Router } from '#server/platform/http/router.ts';
import { savedVersions, withVersion } from '#server/platform/versions.ts';
import { changeBrand } from '../brand/change-brand.ts';
import { changeLook, saveLook, setBanner, storeBanner } from './change-look.ts';
import { brandIdAt, lookOf, lookRecord } from './queries.ts';

export function lookRoutes(route: Router): void {
  route('GET /brands/:brandId/look', async ({ desk, caller }) => ({
    look: lookRecord(await lookOf(desk, caller.brand.id)),
    public_url: desk.config.publicUrl,
  }));

  route('PUT /brands/:brandId/look', async ({ desk, caller, body }) => {
    const row = await changeBrand(desk, caller, 'brand', (tx, actor) => changeLook(tx, actor, body));
    return { success: true, message: 'Portal saved', look: lookRecord(row) };
  });

  route('POST /brands/:brandId/look/banner', async ({ desk, caller, uploads }) => {
    const key = await storeBanner(desk, caller.brand.id, uploads);
    const row = await changeBrand(desk, caller, 'brand', (tx, actor) => setBanner(tx, actor, key));
    return { success: true, message: 'Banner uploaded', look: lookRecord(row) };
  });

  route('DELETE /brands/:brandId/look/banner', async ({ desk, caller }) => {
    const row = await changeBrand(desk, caller, 'brand', (tx, actor) => setBanner(tx, actor, null));
    return { success: true, message: 'Banner removed', look: lookRecord(row) };
  });

  route('PUT /brands/:brandId/look/versions/:language', ({ desk, caller, params, body }) =>
    changeBrand(desk, caller, 'brand', async (tx) => {
      const row = await lookOf(tx, params.brandId);
      const versions = withVersion(
        row.versions,
        params.language,
        { custom_message: body.custom_message },
        body,
      );
      await saveLook(tx, { ...row, versions });
      return savedVersions(versions);
    }),
  );

  route('GET /stores/:slug', async ({ desk, params }) => ({ brandId: await brandIdAt(desk, params.slug) }));
}
