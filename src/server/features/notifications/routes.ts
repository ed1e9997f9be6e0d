import type { Router } from '../access/router.ts';

export function notificationRoutes(_route: Router): void {}
