import type { Router } from '../access/router.ts';

export function savedReplyRoutes(_route: Router): void {}
