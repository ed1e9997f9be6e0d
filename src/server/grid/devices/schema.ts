import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { DEVICE_KINDS } from '#contracts/grid/devices/kinds.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const devices = pgTable(
  'devices',
  {
    id: identity(),
    kind: text({ enum: DEVICE_KINDS }).notNull(),
    brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
    owner_uuid: uuid().notNull(),
    /** The member who fetched a box's script. Its owner may be another avatar, such as the store's. */
    issued_to: uuid(),
    key: text().notNull(),
    /** The object's key when it paired. For a relay or a box, when it was last heard. */
    object_uuid: uuid(),
    /** The keys that came before it, latest first. */
    former_objects: uuid().array().notNull().default([]),
    /** Of the secret that a kiosk paired with, which is retired when the kiosk is revoked. */
    secret_hash: text(),
    script_version: integer(),
    region: text().notNull().default(''),
    slurl: text(),
    /** Whether a relay said in its last poll that it can give the setup package. */
    holds_package: boolean().notNull().default(false),
    /** Null until it has used its key. */
    last_request_id: uuid(),
    paired_at: moment().notNull(),
    last_seen_at: moment().notNull(),
    revoked_at: moment(),
  },
  (table) => [index().on(table.kind, table.brand_id)],
);
export type DeviceRow = typeof devices.$inferSelect;

export const pairingCodes = pgTable('pairing_codes', {
  hash: text().primaryKey(),
  kind: text({ enum: DEVICE_KINDS }).notNull(),
  /** The only avatar whose object it pairs, if it is for one. */
  owner_uuid: uuid(),
  /** For a box: its brand, and the member who asked. */
  brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
  issued_to: uuid(),
  /** The device that it bought. */
  device_id: integer().references(() => devices.id, { onDelete: 'cascade' }),
  expires_at: moment().notNull(),
});

/** Request ids, for as long as their signatures would pass. */
export const deviceRequests = pgTable(
  'device_requests',
  {
    device_id: integer()
      .notNull()
      .references(() => devices.id, { onDelete: 'cascade' }),
    request_id: uuid().notNull(),
    expires_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.device_id, table.request_id] })],
);
