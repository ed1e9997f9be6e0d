import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { LiveMessage } from '#contracts/live.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import type { Audience } from '#server/platform/events.ts';
import { brands } from '../brands/schema.ts';

export const devices = pgTable(
  'devices',
  {
    id: identity(),
    kind: text({ enum: ['relay', 'kiosk'] }).notNull(),
    brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
    owner_uuid: uuid().notNull(),
    key: text().notNull(),
    paired_at: moment().notNull(),
    last_seen_at: moment().notNull(),
    revoked_at: moment(),
  },
  (table) => [index().on(table.kind, table.brand_id)],
);

export type LookUpAnswer = { found: true; uuid: string; name: string } | { found: false };

export interface LiveUpdate {
  to: Audience[];
  message: LiveMessage;
}

/** Work for the relay. */
export const outbox = pgTable(
  'outbox',
  {
    id: identity(),
    /** A code is an IM that goes first and expires soon. */
    kind: text({ enum: ['code', 'look_up', 'im'] }).notNull(),
    state: text({ enum: ['queued', 'sent', 'expired'] })
      .notNull()
      .default('queued'),
    avatar_uuid: uuid(),
    /** The message, or the name or UUID to look up. It may hold a secret, so it is wiped once sent. */
    text: text(),
    link: text(),
    merge_key: text(),
    on_sent: jsonb().$type<LiveUpdate>(),
    answer: jsonb().$type<LookUpAnswer>(),
    created_at: moment().notNull(),
    expires_at: moment().notNull(),
    sent_at: moment(),
  },
  (table) => [
    index('outbox_queue')
      .on(table.id)
      .where(sql`${table.state} = 'queued'`),
  ],
);
