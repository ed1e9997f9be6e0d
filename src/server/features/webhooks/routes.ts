import type { Router } from '../access/router.ts';

export function webhookRoutes(_route: Router): void {}
