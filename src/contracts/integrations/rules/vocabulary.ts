export const RULE_LIMITS = {
  rules: 100,
  name: 80,
  conditions: 10,
  actions: 10,
  /** The alternatives in one condition, and the length of each. */
  values: 20,
  value: 200,
  notice: 200,
  idleHours: 365 * 24,
  previewed: 50,
} as const;

export const DEFAULT_IDLE_HOURS = 72;

/** Each follows "When". */
export const TRIGGERS = {
  'ticket.created': 'a ticket is opened',
  'customer.replied': 'the customer replies',
  'ticket.updated': 'someone answers or changes a ticket',
  'ticket.overdue': 'a ticket becomes overdue',
  'ticket.idle': 'a ticket has been quiet',
  'ticket.rated': 'a ticket is rated',
} as const;
export type Trigger = keyof typeof TRIGGERS;

export const TIMED_TRIGGERS: readonly Trigger[] = ['ticket.overdue', 'ticket.idle'];

export const OPS = { is: 'is', is_not: 'is not', contains: 'contains' } as const;

/** Each follows "then". */
export const ACTIONS = {
  reply: 'reply',
  assign: 'assign it to',
  add_tag: 'add the tag',
  set_priority: 'set the priority to',
  set_status: 'set the status to',
  note: 'add the note',
  notify: 'notify',
  redeliver: 'redeliver the purchase',
} as const;
export type ActionType = keyof typeof ACTIONS;

/** Whom a rule can notify, besides one member. */
export const AUDIENCES = {
  managers: 'the managers',
  assignee: 'the assignee',
  team: 'everyone who can see it',
} as const;

export const keysOf = <Key extends string>(table: Record<Key, unknown>): [Key, ...Key[]] =>
  Object.keys(table) as [Key, ...Key[]];

export type Value = string | number | boolean | null;
