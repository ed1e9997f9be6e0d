import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { LANGUAGES, LOCALES } from '#contracts/platform/languages.ts';
import { CHANNELS } from '#contracts/support/tickets/channels.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

/** The message that holds the last line that a customer typed to the store's avatar. No reply means the ticket's own text. */
export interface LastIm {
  ticket_id: number;
  reply_id: number | null;
  /** In seconds, by the avatar's clock. */
  typed_at: number;
}

/** An avatar as one brand knows it. */
export const customers = pgTable(
  'customers',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    avatar_uuid: uuid().notNull(),
    avatar_name: text().notNull(),
    /** The team's standing note. The customer never sees it. */
    note: text().notNull().default(''),
    ims_stopped: boolean().notNull().default(false),
    /** Their own choice. The next two are as last seen. */
    language: text({ enum: LANGUAGES }),
    browser_language: text({ enum: LOCALES }),
    viewer_language: text({ enum: LOCALES }),
    /** When they first used a link or code that the relay sent them. Until then IMs to them are limited. */
    came_at: moment(),
    /** When the brand's kiosk or avatar first said that they came, which its owner can make it say of anyone. */
    vouched_at: moment(),
    last_im: jsonb().$type<LastIm>(),
    blocked_at: moment(),
    blocked_by: integer().references(() => users.id),
    block_reason: text().notNull().default(''),
    created_at: moment().notNull(),
  },
  (table) => [
    unique().on(table.brand_id, table.avatar_uuid),
    index('customers_by_name').on(table.brand_id, sql`lower(${table.avatar_name})`),
    index('customers_by_coming')
      .on(table.brand_id, table.came_at)
      .where(sql`${table.came_at} is not null`),
    index('customers_blocked')
      .on(table.brand_id, table.blocked_at)
      .where(sql`${table.blocked_at} is not null`),
  ],
);
export type CustomerRow = typeof customers.$inferSelect;

/** Who vouched for the avatar: the brand's kiosk or its avatar, which can claim anything, or an IM that the relay sent. */
const LINK_SOURCES = ['kiosk', 'store_avatar', 'relay'] as const;
export type LinkSource = (typeof LINK_SOURCES)[number];

const grant = {
  customer_id: integer()
    .notNull()
    .references(() => customers.id, { onDelete: 'cascade' }),
  vouched_by: text({ enum: LINK_SOURCES }).notNull(),
  /** Of the tickets that are opened with it. */
  channel: text({ enum: CHANNELS }).notNull().default('web'),
  expires_at: moment().notNull(),
};

export const customerLinks = pgTable(
  'customer_links',
  { hash: text().primaryKey(), ticket_id: integer(), ...grant },
  (table) => [index().on(table.customer_id), index().on(table.expires_at)],
);

export const customerSessions = pgTable(
  'customer_sessions',
  { id: uuid().primaryKey().defaultRandom(), ...grant },
  (table) => [index().on(table.customer_id), index().on(table.expires_at)],
);
