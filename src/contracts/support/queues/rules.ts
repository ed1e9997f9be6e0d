export const QUEUES = ['needs_reply', 'mine', 'unassigned', 'snoozed'] as const;
export type Queue = (typeof QUEUES)[number];

export const QUEUE_LABELS: Record<Queue, string> = {
  needs_reply: 'Needs reply',
  mine: 'Mine',
  unassigned: 'Unassigned',
  snoozed: 'Snoozed',
};
