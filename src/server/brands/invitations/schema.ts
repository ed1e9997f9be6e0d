import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { INVITATION_STATUSES } from '#contracts/brands/invitations/routes.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

export const invitations = pgTable(
  'invitations',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    avatar_uuid: uuid()
      .notNull()
      .references(() => avatars.uuid),
    role: text({ enum: ROLES }).notNull(),
    invited_by: integer()
      .notNull()
      .references(() => users.id),
    /** The key that accepts is derived from this, so it can be told to the invitee again. */
    nonce: text().notNull(),
    key_hash: text().notNull().unique(),
    status: text({ enum: INVITATION_STATUSES }).notNull().default('pending'),
    created_at: moment().notNull(),
    expires_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id),
    uniqueIndex('invitations_one_pending')
      .on(table.avatar_uuid, table.brand_id)
      .where(sql`${table.status} = 'pending'`),
  ],
);
export type InvitationRow = typeof invitations.$inferSelect;
