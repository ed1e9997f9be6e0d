import type { Router } from '../access/router.ts';

export function replyRoutes(_route: Router): void {}
