import type { Router } from '../access/router.ts';

export function queueRoutes(_route: Router): void {}
