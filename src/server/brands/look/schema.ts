import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { PORTAL_THEMES } from '#contracts/brands/look/rules.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { versionsColumn } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

/** Apart from `brands`, whose row every request reads. A brand has none until it changes something. */
export const portalLooks = pgTable('portal_looks', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  slug: text().unique(),
  /** Latest first. They are in notecards and adverts by now, so they still lead here. */
  former_slugs: text().array().notNull().default([]),
  accent: text(),
  theme: text({ enum: PORTAL_THEMES }).notNull().default('dark'),
  banner_key: text(),
  /** Of the text that floats over its kiosks, which everyone sees. */
  sign_language: text({ enum: LANGUAGES }).notNull().default('en'),
  /** Of the brand's `custom_message`. */
  versions: versionsColumn(),
});
export type LookRow = typeof portalLooks.$inferSelect;
