import { customType, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { tickets } from '../tickets/schema.ts';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** Apart from `tickets`, so that a change of status or an unread flag never rewrites the word index. */
export const ticketWords = pgTable(
  'ticket_words',
  {
    ticket_id: integer()
      .primaryKey()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    /** Each starts with its brand's number. */
    words: tsvector().notNull(),
  },
  (table) => [index('ticket_words_search').using('gin', table.words)],
);

/** Tickets whose words a sweep is to gather again. */
export const staleWords = pgTable('stale_words', {
  ticket_id: integer()
    .primaryKey()
    .references(() => tickets.id, { onDelete: 'cascade' }),
});
