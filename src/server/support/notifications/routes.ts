import { inArray } from 'drizzle-orm';
import { flagNotifications } from '#server/identity/notifications/notify.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import type { Router } from '#server/platform/http/router.ts';
import { inScope, listNotifications } from './queries.ts';

export function notificationRoutes(route: Router): void {
  route('GET /notifications', ({ desk, caller, query }) => listNotifications(desk, caller.user, query));

  route('POST /notifications/mark-read', async ({ desk, caller, body }) => {
    await flagNotifications(desk, caller.user.id, 'read', inArray(notifications.id, body.ids));
    return { success: true, message: 'Marked as read' };
  });

  route('POST /notifications/mark-all-read', async ({ desk, caller, body }) => {
    await flagNotifications(desk, caller.user.id, 'read', inScope(body));
    return { success: true, message: 'Marked as read' };
  });

  route('POST /notifications/dismiss', async ({ desk, caller, body }) => {
    await flagNotifications(desk, caller.user.id, 'dismissed', inArray(notifications.id, body.ids));
    return { success: true, message: 'Dismissed' };
  });
}
