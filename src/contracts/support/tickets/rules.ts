import { normalized } from '#contracts/platform/words.ts';

export const QUEUE_LIMITS = {
  tag: 30,
  tagsPerTicket: 10,
  snoozeDays: 365,
  savedReplies: 200,
  savedReplyName: 60,
  /** For each member, and again for those that the team shares. */
  views: 10,
  viewName: 40,
  viewCount: 1000,
} as const;

/** A ticket's tag has one spelling, so that a filter or a report never splits it in two. */
export const foldTag = (tag: string): string =>
  normalized(tag, 'NFC').toLowerCase().replace(/\s+/g, ' ').trim();

/** The statuses that a saved reply can be sent with. Every role may set them. */
export const REPLY_STATUSES = ['pending', 'in_progress', 'resolved'] as const;

export type ReplyStatus = (typeof REPLY_STATUSES)[number];
