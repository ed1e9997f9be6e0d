/** In sort order. */
export const STATUSES = [
  'pending',
  'open',
  'in_progress',
  'resolved',
  'closed',
  'archived',
  'trash',
] as const;
export type Status = (typeof STATUSES)[number];

/** Work for the team. */
export const ACTIVE_STATUSES: readonly Status[] = ['pending', 'open', 'in_progress'];
/** Those that still take replies. */
export const UNCLOSED_STATUSES: readonly Status[] = [...ACTIVE_STATUSES, 'resolved'];
/** Those that a list shows unless asked for others. */
export const LISTED_STATUSES: readonly Status[] = [...UNCLOSED_STATUSES, 'closed'];

export const STATUS_LABELS: Record<Status, string> = {
  pending: 'Pending',
  open: 'Open',
  in_progress: 'In Progress',
  resolved: 'Resolved',
  closed: 'Closed',
  archived: 'Archived',
  trash: 'Trash',
};

export const CUSTOMER_STATUSES = ['pending', 'in_progress', 'resolved', 'closed'] as const;
export type CustomerStatus = (typeof CUSTOMER_STATUSES)[number];

export function customerStatus(status: Status): CustomerStatus {
  if (status === 'open') return 'pending';
  return status === 'archived' || status === 'trash' ? 'closed' : status;
}

export const PRIORITIES = ['low', 'medium', 'high'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const PRIORITY_LABELS: Record<Priority, string> = { low: 'Low', medium: 'Medium', high: 'High' };
