import { z } from 'zod';
import { done, flag, id, integer } from '#contracts/platform/fields.ts';
import { notification } from '#contracts/platform/notifications.ts';
import type { Contracts } from '#contracts/platform/route.ts';

/** One brand's, the system's, or with neither, all of them. */
const scope = z.object({ brand_id: id.optional(), system_only: flag.default(false) });
export type NotificationScope = z.output<typeof scope>;

const chosen = z.object({ ids: z.array(id).max(1000) });

export const notificationContracts = {
  'GET /notifications': {
    scope: 'user',
    outdatedBy: ['notifications', 'ticket', 'access'],
    summary: "A page of the caller's notifications, newest first, without the dismissed",
    query: scope.extend({
      unreadOnly: flag.default(false),
      limit: integer(1, 100).default(10),
      offset: integer(0).default(0),
    }),
    response: z.object({
      notifications: z.array(notification),
      total: z.int(),
      unread_count: z.int(),
      /** What is unread outside the scope that was asked for. A null brand is the system. */
      unread_elsewhere: z.array(z.object({ brand_id: z.int().nullable(), count: z.int() })),
    }),
  },
  'POST /notifications/mark-read': {
    scope: 'user',
    summary: 'Mark notifications read',
    body: chosen,
    response: done,
  },
  'POST /notifications/mark-all-read': {
    scope: 'user',
    summary: "Mark all of a brand's notifications read, or the system's, or all",
    body: scope,
    response: done,
  },
  'POST /notifications/dismiss': {
    scope: 'user',
    summary: 'Dismiss notifications',
    body: chosen,
    response: done,
  },
} satisfies Contracts;
