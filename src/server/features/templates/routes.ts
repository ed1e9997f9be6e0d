import type { Router } from '../access/router.ts';

export function templateRoutes(_route: Router): void {}
