import type { Router } from '../access/router.ts';

export function apiKeyRoutes(_route: Router): void {}
