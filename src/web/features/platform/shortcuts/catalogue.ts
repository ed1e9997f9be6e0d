export const GROUPS = ['Anywhere', 'In the list', 'In a ticket', 'While writing'] as const;

export interface Shortcut {
  group: (typeof GROUPS)[number];
  label: string;
  /** As tinykeys spells them. */
  keys: string;
  /** Makes no sense as a command in the palette. */
  keyOnly?: true;
}

export const SHORTCUTS = {
  palette: { group: 'Anywhere', label: 'Search and commands', keys: '$mod+K', keyOnly: true },
  sheet: { group: 'Anywhere', label: 'Keyboard shortcuts', keys: '?' },
  needs_reply: { group: 'Anywhere', label: 'Go to Needs reply', keys: '1' },
  mine: { group: 'Anywhere', label: 'Go to Mine', keys: '2' },
  unassigned: { group: 'Anywhere', label: 'Go to Unassigned', keys: '3' },
  snoozed: { group: 'Anywhere', label: 'Go to Snoozed', keys: '4' },
  all: { group: 'Anywhere', label: 'Go to all tickets', keys: '0' },

  down: { group: 'In the list', label: 'Next row', keys: 'J', keyOnly: true },
  up: { group: 'In the list', label: 'Previous row', keys: 'K', keyOnly: true },
  open: { group: 'In the list', label: 'Open the ticket', keys: 'Enter', keyOnly: true },
  select: { group: 'In the list', label: 'Select the row', keys: 'X', keyOnly: true },
  replyToSelected: { group: 'In the list', label: 'Reply to the selected', keys: 'R' },
  tagSelected: { group: 'In the list', label: 'Tag the selected', keys: 'T' },
  search: { group: 'In the list', label: 'Search the list', keys: '/', keyOnly: true },
  layout: { group: 'In the list', label: 'Switch between inbox and table', keys: 'V' },
  create: { group: 'In the list', label: 'Create a ticket', keys: 'C' },

  reply: { group: 'In a ticket', label: 'Reply', keys: 'R' },
  savedReply: { group: 'In a ticket', label: 'Insert a saved reply', keys: '/' },
  internal: { group: 'In a ticket', label: 'Write an internal reply', keys: 'I' },
  note: { group: 'In a ticket', label: 'Add a note', keys: 'N' },
  redeliver: { group: 'In a ticket', label: 'Redeliver a purchase', keys: 'D' },
  resolve: { group: 'In a ticket', label: 'Resolve', keys: 'E' },
  status: { group: 'In a ticket', label: 'Set the status', keys: 'S' },
  priority: { group: 'In a ticket', label: 'Set the priority', keys: 'P' },
  assign: { group: 'In a ticket', label: 'Assign', keys: 'A' },
  claim: { group: 'In a ticket', label: 'Claim', keys: 'C' },
  handBack: { group: 'In a ticket', label: 'Hand back to the queue', keys: 'H' },
  tags: { group: 'In a ticket', label: 'Edit the tags', keys: 'T' },
  snooze: { group: 'In a ticket', label: 'Snooze', keys: 'Z' },
  merge: { group: 'In a ticket', label: 'Merge into another ticket', keys: 'M' },
  refund: { group: 'In a ticket', label: 'Refund a purchase', keys: 'F' },
  knowledgeBase: { group: 'In a ticket', label: 'Open the knowledge base', keys: 'B' },
  unread: { group: 'In a ticket', label: 'Mark as unread', keys: 'Shift+U' },
  next: { group: 'In a ticket', label: 'Next ticket', keys: 'J' },
  previous: { group: 'In a ticket', label: 'Previous ticket', keys: 'K' },
  back: { group: 'In a ticket', label: 'Back to the list', keys: 'U' },

  send: { group: 'While writing', label: 'Send', keys: '$mod+Enter', keyOnly: true },
  sendAndResolve: {
    group: 'While writing',
    label: 'Send, resolve and go on',
    keys: '$mod+Shift+Enter',
    keyOnly: true,
  },
  mention: { group: 'While writing', label: 'Mention a teammate in private text', keys: '@', keyOnly: true },
  leave: { group: 'While writing', label: 'Leave the text box', keys: 'Esc', keyOnly: true },
} satisfies Record<string, Shortcut>;

export type CommandName = keyof typeof SHORTCUTS;
