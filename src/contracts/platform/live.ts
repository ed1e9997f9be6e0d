import type { Notification } from './notifications.ts';

export const LIVE_PATH = '/ws/notifications';

/** After any of these the client must not reconnect with the same token. */
export const LIVE_CLOSE = { missingToken: 4001, badToken: 4002, sessionEnded: 4003 } as const;

export const PRESENCE_STATES = ['arrived', 'viewing', 'typing', 'left'] as const;
export type PresenceState = (typeof PRESENCE_STATES)[number];

/** The one thing that a page sends: what its member is doing in a ticket. Those already there answer `arrived`. */
export interface Announcement {
  type: 'presence';
  brandId: number;
  ticketId: number;
  state: PresenceState;
}

export interface Presence extends Announcement {
  /** Tells one member's tabs apart. */
  tab: string;
  user: { id: number; name: string; uuid: string };
}

/** The part of a brand that has changed. */
export type BrandTopic =
  /** Its profile, its settings, or who holds which role. */
  | 'brand'
  /** The listener's own place in it, on which all that they see of it depends. */
  | 'access'
  /** Invitations, newcomers and who is away. */
  | 'team'
  | 'api-keys'
  | 'banners'
  | 'billing'
  | 'boxes'
  | 'faqs'
  | 'imports'
  | 'kiosks'
  | 'knowledge-base'
  | 'products'
  | 'ratings'
  | 'refunds'
  | 'rules'
  | 'sales'
  | 'saved-replies'
  | 'store-avatar'
  | 'templates'
  | 'topics'
  | 'views'
  | 'wallet'
  | 'webhooks';

/** A kind of change. The server announces all but `blocks`, `sandbox` and `sessions`, which a page learns of by making them. */
export type Topic = BrandTopic | 'ticket' | 'notifications' | 'blocks' | 'operator' | 'sandbox' | 'sessions';

/** What the live channel sends. Changes carry ids only, so the API's visibility rules decide what is seen. */
export type LiveMessage =
  | { type: 'ready' }
  | { type: 'ticket'; brandId: number; ticketId: number }
  | { type: 'brand'; brandId: number; topic?: Exclude<BrandTopic, 'brand'> }
  | Presence
  | { type: 'wallet' }
  | { type: 'operator' }
  | { type: 'notifications' }
  | { type: 'notification'; notification: Notification };
