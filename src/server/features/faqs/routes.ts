import type { Router } from '../access/router.ts';

export function faqRoutes(_route: Router): void {}
