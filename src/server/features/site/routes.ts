import type { Router } from '../access/router.ts';

export function siteRoutes(route: Router): void {
  route('GET /site', ({ desk: { config } }) => ({ mode: config.mode, billing: config.billing }));
}
