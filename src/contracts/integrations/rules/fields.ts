import type { Bought } from '#contracts/commerce/sales/rules.ts';
import { LANGUAGE_LABELS } from '#contracts/platform/language-names.ts';
import type { Language } from '#contracts/platform/languages.ts';
import { CHANNEL_LABELS, type Channel } from '#contracts/support/tickets/channels.ts';
import {
  ACTIVE_STATUSES,
  PRIORITY_LABELS,
  STATUS_LABELS,
  type Priority,
  type Status,
} from '#contracts/support/tickets/status.ts';
import type { Value } from './vocabulary.ts';

/** What a condition can ask about a ticket, at the moment that sets a rule off. */
export interface Facts {
  ticket: {
    status: Status;
    priority: Priority;
    tags: string[];
    assigned_to: number | null;
    waiting_since: Date | null;
    topic_id: number | null;
    language: Language | null;
    channel: Channel;
  };
  /** What the customer has just written, or else the subject and first message. */
  texts: string[];
  inHours: () => boolean;
  bought: () => Promise<Bought>;
  rating: () => Promise<number | null>;
}

export type FieldDefinition = {
  /** It starts a condition's sentence. */
  label: string;
} & (
  | { kind: 'text' | 'tag' | 'product' | 'member' | 'topic' }
  | { kind: 'choice'; choices: Record<string, string> }
  /** `label` is the sentence for yes. */
  | { kind: 'flag'; otherwise: string }
) &
  /** A condition holds if it does for any of these values. One that needs the database is asked last, if at all. */
  ({ read: (facts: Facts) => Value[] } | { load: (facts: Facts) => Promise<Value[]> });

function waitingFor({ status, waiting_since }: Facts['ticket']): string {
  if (!ACTIVE_STATUSES.includes(status)) return 'nobody';
  return waiting_since ? 'team' : 'customer';
}

const TABLE = {
  text: { label: "the customer's text", kind: 'text', read: ({ texts }) => texts },
  status: {
    label: 'the status',
    kind: 'choice',
    choices: STATUS_LABELS,
    read: ({ ticket }) => [ticket.status],
  },
  priority: {
    label: 'the priority',
    kind: 'choice',
    choices: PRIORITY_LABELS,
    read: ({ ticket }) => [ticket.priority],
  },
  tag: { label: 'a tag', kind: 'tag', read: ({ ticket }) => ticket.tags },
  assignee: { label: 'the assignee', kind: 'member', read: ({ ticket }) => [ticket.assigned_to] },
  topic: { label: 'the topic', kind: 'topic', read: ({ ticket }) => [ticket.topic_id] },
  language: {
    label: 'the language',
    kind: 'choice',
    choices: LANGUAGE_LABELS,
    read: ({ ticket }) => [ticket.language],
  },
  channel: {
    label: 'the channel',
    kind: 'choice',
    choices: CHANNEL_LABELS,
    read: ({ ticket }) => [ticket.channel],
  },
  waiting_for: {
    label: 'the next to write',
    kind: 'choice',
    choices: { customer: 'the customer', team: 'the team', nobody: 'nobody' },
    read: ({ ticket }) => [waitingFor(ticket)],
  },
  product: { label: 'the product', kind: 'product', load: async ({ bought }) => (await bought()).names },
  has_purchase: {
    label: 'the customer has a purchase',
    otherwise: 'the customer has no purchase',
    kind: 'flag',
    load: async ({ bought }) => [(await bought()).has_purchase],
  },
  bought_twice: {
    label: 'the customer bought it twice',
    otherwise: 'the customer did not buy it twice',
    kind: 'flag',
    load: async ({ bought }) => [(await bought()).bought_twice],
  },
  in_hours: {
    label: 'it is within business hours',
    otherwise: 'it is outside business hours',
    kind: 'flag',
    read: ({ inHours }) => [inHours()],
  },
  rating: {
    label: 'the rating',
    kind: 'choice',
    choices: { 1: '1 star', 2: '2 stars', 3: '3 stars', 4: '4 stars', 5: '5 stars' },
    load: async ({ rating }) => [await rating()],
  },
} satisfies Record<string, FieldDefinition>;

export type Field = keyof typeof TABLE;

/** Everything that a condition can be about. The API, the editor and the matching all follow from an entry. */
export const FIELDS: Record<Field, FieldDefinition> = TABLE;
