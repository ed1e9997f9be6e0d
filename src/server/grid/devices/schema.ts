import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { DEVICE_KINDS } from '#contracts/grid/devices/kinds.ts';
import type { LiveMessage } from '#contracts/platform/live.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import type { Audience } from '#server/platform/desk/events.ts';

export const devices = pgTable(
  'devices',
  {
    id: identity(),
    kind: text({ enum: DEVICE_KINDS }).notNull(),
    brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
    owner_uuid: uuid().notNull(),
    key: text().notNull(),
    /** The object's key when it paired. */
    object_uuid: uuid(),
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

/** Work for the relay. */
export const outbox = pgTable(
  'outbox',
  {
    id: identity(),
    /** A code is an IM that goes first and expires soon. `give` is for the setup package. */
    kind: text({ enum: ['code', 'look_up', 'give', 'im'] }).notNull(),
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
    leased_by: integer().references(() => devices.id, { onDelete: 'set null' }),
    leased_until: moment(),
    created_at: moment().notNull(),
    expires_at: moment().notNull(),
    sent_at: moment(),
  },
  (table) => [
    index('outbox_queue')
      .on(table.kind, table.id)
      .where(sql`${table.state} = 'queued'`),
    index('outbox_leases')
      .on(table.leased_by)
      .where(sql`${table.leased_by} is not null`),
    index().on(table.expires_at),
  ],
);
export type JobRow = typeof outbox.$inferSelect;
