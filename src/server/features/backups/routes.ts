import type { Router } from '../access/router.ts';

export function backupRoutes(_route: Router): void {}
