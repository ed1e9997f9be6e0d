import type { Router } from '../access/router.ts';

export function auditLogRoutes(_route: Router): void {}
