import type { Router } from '../access/router.ts';

export function viewRoutes(_route: Router): void {}
