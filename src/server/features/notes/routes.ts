import type { Router } from '../access/router.ts';

export function noteRoutes(_route: Router): void {}
