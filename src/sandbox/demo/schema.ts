import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { SandboxMessage } from '#contracts/app/sandbox/routes.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import { identity } from '#server/platform/database/columns.ts';
import type { Holdings } from '../grid/viewer.ts';

// The demo's simulated grid. On a live desk these tables stay empty.

export const sandboxAvatars = pgTable('sandbox_avatars', {
  uuid: uuid().primaryKey(),
  name: text().notNull(),
  online: boolean().notNull().default(true),
});

export const sandboxMessages = pgTable('sandbox_messages', {
  id: identity(),
  avatar_uuid: uuid().notNull(),
  message: jsonb().$type<SandboxMessage>().notNull(),
});

export const sandboxObjects = pgTable('sandbox_objects', {
  id: uuid().primaryKey(),
  serial: integer().generatedByDefaultAsIdentity(),
  owner_uuid: uuid().notNull(),
  /** Its scripts are read from `lsl/` at each start, and filled in from this. */
  setup: jsonb().$type<ScriptSetup>().notNull(),
  linkset_data: jsonb().$type<Record<string, string>>().notNull(),
  /** Their texts, by name. */
  notecards: jsonb().$type<Record<string, string>>().notNull().default({}),
  /** The names of the boxed products in it. */
  items: jsonb().$type<string[]>().notNull().default([]),
});
export const sandboxStoreAvatars = pgTable('sandbox_store_avatars', {
  uuid: uuid().primaryKey(),
  code: text().notNull(),
  /** What the program would keep on its disk. */
  memory: text(),
  holdings: jsonb().$type<Holdings>(),
});
