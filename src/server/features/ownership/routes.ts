import type { Router } from '../access/router.ts';

export function ownershipRoutes(_route: Router): void {}
