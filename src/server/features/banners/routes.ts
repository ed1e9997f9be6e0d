import type { Router } from '../access/router.ts';

export function bannerRoutes(_route: Router): void {}
