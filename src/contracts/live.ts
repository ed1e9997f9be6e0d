import type { Notification } from './notifications.ts';

export const LIVE_PATH = '/ws/notifications';

/** After any of these the client must not reconnect with the same token. */
export const LIVE_CLOSE = { missingToken: 4001, badToken: 4002, sessionEnded: 4003 } as const;

/** What the live channel sends. Changes carry ids only, so the API's visibility rules decide what is seen. */
export type LiveMessage =
  | { type: 'ready' }
  | { type: 'ticket'; brandId: number; ticketId: number }
  | { type: 'brand'; brandId: number }
  | { type: 'wallet' }
  | { type: 'notifications' }
  | { type: 'notification'; notification: Notification };
