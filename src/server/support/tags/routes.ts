import type { Router } from '#server/platform/http/router.ts';
import { recentTags } from './tags.ts';

export function tagRoutes(route: Router): void {
  route('GET /brands/:brandId/tags', async ({ desk, caller }) => ({
    tags: await recentTags(desk, caller.brand.id),
  }));
}
