import type { Router } from '../access/router.ts';

export function insightRoutes(_route: Router): void {}
