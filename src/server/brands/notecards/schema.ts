import { index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

const CARD_STATES = [
  'reading',
  'read',
  'unreadable',
  'too_long',
  'misnamed',
  'restricted',
  'unsaved',
] as const;
export type CardState = (typeof CARD_STATES)[number];

/** The notecards that each kiosk last said it holds, with as much of their text as it has sent. */
export const kioskNotecards = pgTable(
  'kiosk_notecards',
  {
    device_id: integer()
      .notNull()
      .references(() => devices.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    /** New each time that the notecard is saved. */
    asset: uuid().notNull(),
    state: text({ enum: CARD_STATES }).notNull(),
    text: text().notNull().default(''),
    lines_read: integer().notNull().default(0),
    listed_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.device_id, table.name] })],
);
export type CardRow = typeof kioskNotecards.$inferSelect;

/** Notecards that wait for one of the brand's kiosks to give them. */
export const notecardDeliveries = pgTable(
  'notecard_deliveries',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    avatar_uuid: uuid().notNull(),
    name: text().$type<TemplateType>().notNull(),
    leased_by: integer().references(() => devices.id, { onDelete: 'set null' }),
    leased_until: moment(),
    expires_at: moment().notNull(),
  },
  (table) => [unique().on(table.brand_id, table.avatar_uuid, table.name), index().on(table.expires_at)],
);
