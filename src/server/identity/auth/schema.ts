import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { DATE_FORMATS } from '#contracts/identity/auth/routes.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

/** Rows are never deleted, so history keeps its names. Without a password, the avatar has no account to use. */
export const users = pgTable('users', {
  id: identity(),
  avatar_uuid: uuid()
    .notNull()
    .unique()
    .references(() => avatars.uuid),
  avatar_name: text().notNull(),
  password_hash: text(),
  date_format: text({ enum: DATE_FORMATS }).notNull().default('dd/mm/yyyy'),
  im_notifications: boolean().notNull().default(true),
  /** Null sends each ticket alert at once. */
  im_digest_hours: integer(),
  is_operator: boolean().notNull().default(false),
  /** Set by the operator. The avatar can then sign in nowhere, as staff or as a customer. */
  banned_at: moment(),
  ban_reason: text(),
  created_at: moment().notNull(),
  last_login_at: moment(),
  last_seen_at: moment(),
});
export type UserRow = typeof users.$inferSelect;

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().defaultRandom(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    user_agent: text().notNull(),
    created_at: moment().notNull(),
    last_seen_at: moment().notNull(),
    expires_at: moment().notNull(),
  },
  (table) => [index().on(table.user_id)],
);

export const accessCodes = pgTable(
  'access_codes',
  {
    avatar_uuid: uuid().notNull(),
    purpose: text().notNull(),
    /** Whose allowance the code draws on: a known browser's, or that of anyone else. */
    asker: text().notNull(),
    hash: text().notNull(),
    tries: integer().notNull(),
    expires_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.avatar_uuid, table.purpose, table.asker] })],
);

export const knownBrowsers = pgTable(
  'known_browsers',
  {
    avatar_uuid: uuid().notNull(),
    browser: text().notNull(),
    expires_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.avatar_uuid, table.browser] })],
);
