import type { Router } from '../access/router.ts';

export function inworldRoutes(_route: Router): void {}
