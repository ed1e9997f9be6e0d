import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { LiveMessage } from '#contracts/platform/live.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import type { Audience } from '#server/platform/desk/events.ts';
import { devices } from '../devices/schema.ts';

/** IMs handed to relays, which the platform counts by owner and region. */
export const imBatches = pgTable('im_batches', {
  owner_uuid: uuid().notNull(),
  region: text().notNull(),
  codes: integer().notNull(),
  others: integer().notNull(),
  handed_at: moment().notNull(),
});

export type LookUpAnswer = { found: true; uuid: string; name: string } | { found: false };

export interface LiveUpdate {
  to: Audience[];
  message: LiveMessage;
}

/** What a store's avatar sends in place of a job's `text`. */
export interface ForAvatar {
  text: string;
  /** `template` names the kiosk's fixed notecard, which goes if the avatar cannot write this one. */
  notecard?: { name: string; template: string };
}

/** Messages handed to stores' avatars, which the platform counts by account and day. */
export const avatarBatches = pgTable(
  'avatar_batches',
  {
    account_uuid: uuid().notNull(),
    /** The brand. Any brand's program can name any account, and must not spend another's budget that way. */
    sender: integer().notNull().default(0),
    messages: integer().notNull(),
    handed_at: moment().notNull(),
  },
  (table) => [index().on(table.account_uuid, table.handed_at)],
);

/** Work for the relay, and for stores' avatars. */
export const outbox = pgTable(
  'outbox',
  {
    id: identity(),
    /** A code is an IM that goes first and expires soon. `give` is for the setup package. Only an avatar takes a `notecard`. */
    kind: text({ enum: ['code', 'look_up', 'give', 'im', 'notecard'] }).notNull(),
    state: text({ enum: ['queued', 'sent', 'expired'] })
      .notNull()
      .default('queued'),
    /** The id of the brand that it is for, or 0 for the desk itself. */
    sender: integer().notNull().default(0),
    /** Jobs of one kind go in the order of their turns, in each of which a sender has one. */
    turn: integer().notNull().default(0),
    avatar_uuid: uuid(),
    /** The message, or the name or UUID to look up. It may hold a secret, so it is wiped once sent. */
    text: text(),
    link: text(),
    merge_key: text(),
    on_sent: jsonb().$type<LiveUpdate>(),
    for_avatar: jsonb().$type<ForAvatar>(),
    /** Until then, only the brand's avatar may take it. */
    avatar_until: moment(),
    /** No relay takes it until its brand's daily limit has a place for the avatar. */
    awaits_limit: boolean().notNull().default(false),
    answer: jsonb().$type<LookUpAnswer>(),
    leased_by: integer().references(() => devices.id, { onDelete: 'set null' }),
    leased_until: moment(),
    created_at: moment().notNull(),
    expires_at: moment().notNull(),
    sent_at: moment(),
  },
  (table) => [
    index('outbox_queue')
      .on(table.kind, table.turn, table.id)
      .where(sql`${table.state} = 'queued'`),
    index('outbox_senders')
      .on(table.sender, table.kind, table.turn)
      .where(sql`${table.state} = 'queued'`),
    index('outbox_leases')
      .on(table.leased_by)
      .where(sql`${table.leased_by} is not null`),
    index().on(table.expires_at),
  ],
);

export type JobRow = typeof outbox.$inferSelect;
