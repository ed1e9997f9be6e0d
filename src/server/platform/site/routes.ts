import type { Router } from '../http/router.ts';
import { readSiteContent } from './content.ts';

export function siteRoutes(route: Router): void {
  route('GET /site', async ({ desk }) => ({
    ...(await readSiteContent(desk)),
    mode: desk.config.mode,
    billing: desk.config.billing,
  }));
}
