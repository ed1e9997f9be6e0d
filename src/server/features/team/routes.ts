import type { Router } from '../access/router.ts';

export function teamRoutes(_route: Router): void {}
