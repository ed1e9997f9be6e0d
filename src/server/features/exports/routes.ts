import type { Router } from '../access/router.ts';

export function exportRoutes(_route: Router): void {}
