import type { Router } from '../access/router.ts';

export function customerCardRoutes(_route: Router): void {}
