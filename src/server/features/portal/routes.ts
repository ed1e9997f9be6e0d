import type { Router } from '../access/router.ts';

export function portalRoutes(_route: Router): void {}
