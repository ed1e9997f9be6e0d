import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { ROLES } from '#contracts/platform/roles.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '../tickets/schema.ts';

export const notes = pgTable(
  'notes',
  {
    id: identity(),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    /** Null for a rule's note, and for an imported one whose author is no member here. */
    user_id: integer().references(() => users.id),
    rule_name: text(),
    author_name: text(),
    /** Stands in for the author's role once they have left the team. */
    written_as: text({ enum: ROLES }).notNull(),
    note_text: text().notNull(),
    created_at: moment().notNull(),
    updated_at: moment().notNull(),
  },
  (table) => [index().on(table.ticket_id)],
);
