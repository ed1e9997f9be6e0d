import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { deleteView, putView } from './edit-views.ts';
import { countedViews } from './queries.ts';

export function viewRoutes(route: Router): void {
  route('GET /brands/:brandId/views', async ({ desk, caller }) => ({
    views: await countedViews(desk, caller),
  }));

  route('POST /brands/:brandId/views', async ({ desk, caller, body }) => ({
    success: true,
    message: 'View saved',
    view: await changeBrand(desk, caller, 'views', (tx, staff) => putView(tx, staff, body)),
  }));

  route('PUT /brands/:brandId/views/:viewId', async ({ desk, caller, params, body }) => ({
    success: true,
    message: 'View saved',
    view: await changeBrand(desk, caller, 'views', (tx, staff) => putView(tx, staff, body, params.viewId)),
  }));

  route('DELETE /brands/:brandId/views/:viewId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'views', (tx, staff) => deleteView(tx, staff, params.viewId));
    return { success: true, message: 'View deleted' };
  });
}
