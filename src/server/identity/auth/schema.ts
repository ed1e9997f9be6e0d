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
  is_deputy: boolean().notNull().default(false),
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

export const secondFactors = pgTable('second_factors', {
  user_id: integer()
    .primaryKey()
    .references(() => users.id),
  /** The app's key is made from this and the desk's secret, so that the record of withdrawals gives no key away. */
  seed: text().notNull(),
  /** The session that is setting it up. It is in force once this is null. */
  setup_session: uuid(),
  /** The 30-second step of the last code that was taken. No code of that step or an earlier one works again. */
  last_step: integer().notNull().default(0),
  /** Of the codes that are still unused. */
  recovery_hashes: text().array().notNull().default([]),
  /** Set while the operator's notice of its removal runs. */
  removal_due_at: moment(),
  removal_by: integer().references(() => users.id),
  created_at: moment().notNull(),
});
export type SecondFactorRow = typeof secondFactors.$inferSelect;

/** A sign-in that has passed its first proof, and waits for the second. */
export const loginChallenges = pgTable('login_challenges', {
  hash: text().primaryKey(),
  user_id: integer()
    .notNull()
    .references(() => users.id),
  /** As it was then. A change of password voids the challenge. */
  password_hash: text(),
  /** For a reset: the password to set once the second proof is given. */
  new_password_hash: text(),
  expires_at: moment().notNull(),
});
