import type { Router } from '../access/router.ts';

export function invitationRoutes(_route: Router): void {}
