import type { Router } from '../access/router.ts';

export function ticketRoutes(_route: Router): void {}
