import type { Router } from '../access/router.ts';

export function settingsRoutes(_route: Router): void {}
