import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { AUTHOR_KINDS } from '#contracts/support/tickets/authors.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import type { StoredFile } from '#server/platform/files/schema.ts';
import { tickets } from '../tickets/schema.ts';

export const replies = pgTable(
  'replies',
  {
    id: identity(),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    author_kind: text({ enum: AUTHOR_KINDS }).notNull(),
    /** The member, if one wrote it. */
    user_id: integer().references(() => users.id),
    /** The rule, if one wrote it, by its name at the time. */
    rule_name: text(),
    /** Of an imported reply whose author is no member here. */
    author_name: text(),
    body: text().notNull(),
    files: jsonb().$type<StoredFile[]>().notNull().default([]),
    is_internal: boolean().notNull().default(false),
    /** The first message of a ticket that was merged into this one. It answers nothing, whoever wrote it. */
    is_opening: boolean().notNull().default(false),
    /** The outbox job of the latest IM about it. */
    im_job_id: integer(),
    created_at: moment().notNull(),
    edited_at: moment(),
  },
  (table) => [index().on(table.ticket_id, table.id)],
);
export type ReplyRow = typeof replies.$inferSelect;

/** Only its author edits a reply, so an edit names no editor. */
export const replyEdits = pgTable(
  'reply_edits',
  {
    id: identity(),
    reply_id: integer()
      .notNull()
      .references(() => replies.id, { onDelete: 'cascade' }),
    original_body: text().notNull(),
    edited_body: text().notNull(),
    edited_at: moment().notNull(),
  },
  (table) => [index().on(table.reply_id)],
);
