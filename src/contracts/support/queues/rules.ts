import type { SettingRange } from '#contracts/brands/settings/ranges.ts';

export const QUEUES = ['needs_reply', 'mine', 'unassigned', 'snoozed'] as const;
export type Queue = (typeof QUEUES)[number];

export const QUEUE_LABELS: Record<Queue, string> = {
  needs_reply: 'Needs reply',
  mine: 'Mine',
  unassigned: 'Unassigned',
  snoozed: 'Snoozed',
};

/** Who gets a new ticket: one member, each member in turn, or nobody until it is claimed. */
export const ASSIGNMENT_MODES = ['fixed', 'round_robin', 'shared'] as const;
export type AssignmentMode = (typeof ASSIGNMENT_MODES)[number];

export const RESPONSE_HOURS: SettingRange = { label: 'Response time', min: 1, max: 720, standard: 24 };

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
export const foldTag = (tag: string): string => tag.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** The statuses that a saved reply can be sent with. Every role may set them. */
export const REPLY_STATUSES = ['pending', 'in_progress', 'resolved'] as const;
export type ReplyStatus = (typeof REPLY_STATUSES)[number];
