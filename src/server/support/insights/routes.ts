import type { Router } from '#server/platform/http/router.ts';
import { insightsOf } from './report.ts';

export function insightRoutes(route: Router): void {
  route('GET /brands/:brandId/insights', ({ desk, caller, query }) =>
    insightsOf(desk, caller.brand.id, query),
  );
}
