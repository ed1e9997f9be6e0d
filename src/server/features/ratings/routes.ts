import type { Router } from '../access/router.ts';

export function ratingRoutes(_route: Router): void {}
