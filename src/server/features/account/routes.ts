import type { Router } from '../access/router.ts';

export function accountRoutes(_route: Router): void {}
