import type { Router } from '../access/router.ts';

export function knowledgeBaseRoutes(_route: Router): void {}
