import type { Router } from '../access/router.ts';

export function profileRoutes(_route: Router): void {}
