import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { ASSIGNMENT_MODES, RESPONSE_HOURS } from '#contracts/brands/settings/ranges.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const brands = pgTable('brands', {
  id: identity(),
  name: text().notNull(),
  description: text().notNull().default(''),
  slurl: text(),
  kiosk_slurl: text(),
  logo_key: text(),
  custom_message: text().notNull().default(''),
  social_links: jsonb().$type<Record<string, string>>().notNull().default({}),
  hud_secret: text().notNull().unique(),
  faqs_enabled: boolean().notNull().default(true),
  knowledge_base_enabled: boolean().notNull().default(true),
  /** Null means the owner. */
  auto_assign_to: integer().references(() => users.id),
  assignment_mode: text({ enum: ASSIGNMENT_MODES }).notNull().default('fixed'),
  /** The promised response time. */
  response_hours: integer().default(RESPONSE_HOURS.standard),
  /** The hours in which the promise counts. Null means all. */
  business_hours: jsonb().$type<Schedule>(),
  /** Whether a customer's reply takes a ticket from an assignee who is away. */
  requeue_when_away: boolean().notNull().default(false),
  /** New with each change to its rules, so that any process can tell whether its copy is current. Null while none is on. */
  rules_stamp: text(),
  representatives_read_all: boolean().notNull().default(false),
  mentions_give_access: boolean().notNull().default(false),
  auto_archive_days: integer(),
  auto_close_days: integer().default(7),
  reply_edit_window_minutes: integer().notNull().default(30),
  managers_can_invite: boolean().notNull().default(false),
  invitation_expiry_hours: integer().notNull().default(168),
  max_team_size: integer().notNull().default(5),
  inworld_notifications_enabled: boolean().notNull().default(true),
  inworld_im_enabled: boolean().notNull().default(true),
  inworld_notecard_enabled: boolean().notNull().default(true),
  im_tickets_enabled: boolean().notNull().default(false),
  web_sign_in_enabled: boolean().notNull().default(false),
  /** Whether one is paired. It is kept here so that a reply need not ask. */
  has_store_avatar: boolean().notNull().default(false),
  created_at: moment().notNull(),
  /** Set by the operator. Its portal, IMs and webhooks stop, and its team is shown the reason. */
  suspended_at: moment(),
  suspension_reason: text(),
  /** The operator's own figure for how many strangers it may IM in a day. Null means the standard one. */
  stranger_limit: integer(),
  deleted_at: moment(),
  /** Set once all that it held is gone for good. The row stays, for its team to see and for the ledger. */
  purged_at: moment(),
});
export type BrandRow = typeof brands.$inferSelect;

export const members = pgTable(
  'members',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    role: text({ enum: ROLES }).notNull(),
    joined_at: moment().notNull(),
    away: boolean().notNull().default(false),
    /** A shift's end made them away, so the next one's start brings them back. */
    away_by_shift: boolean().notNull().default(false),
    shifts: jsonb().$type<Schedule>(),
    /** When a shift next starts or ends. */
    shift_changes_at: moment(),
    /** Round-robin gives the next ticket to the member with the lowest. */
    last_turn: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.brand_id, table.user_id] }),
    index().on(table.user_id),
    uniqueIndex('members_one_owner')
      .on(table.brand_id)
      .where(sql`${table.role} = 'owner'`),
  ],
);

export type MemberRow = typeof members.$inferSelect;
