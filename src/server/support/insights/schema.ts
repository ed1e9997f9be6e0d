import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '../tickets/schema.ts';

/** What the insights need of each ticket, in a narrow row. Triggers keep it, and only a merge corrects it. */
export const ticketFacts = pgTable(
  'ticket_facts',
  {
    ticket_id: integer()
      .primaryKey()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    brand_id: integer().notNull(),
    created_at: moment().notNull(),
    /** Null while the ticket is active, even if it was resolved before. */
    resolved_at: moment(),
    response_seconds: integer(),
    resolution_seconds: integer(),
    /** The first member who replied in public. */
    responder_id: integer(),
    /** The last one who had when it was resolved, or else its assignee. */
    resolver_id: integer(),
    /** False in the trash, and once merged into another. */
    counts: boolean().notNull(),
    /** A JSON list, kept as the text that a report joins. */
    tags: text().notNull(),
  },
  (table) => [
    index('ticket_facts_by_creation')
      .on(table.brand_id, table.created_at)
      .where(sql`${table.counts}`),
    index('ticket_facts_by_resolution')
      .on(table.brand_id, table.resolved_at)
      .where(sql`${table.counts}`),
  ],
);

/**
 * What a ticket counted as `until` it was reopened or merged away, so that the days before keep their figures.
 * The same triggers write it.
 */
export const pastFacts = pgTable(
  'past_facts',
  {
    id: identity(),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    brand_id: integer().notNull(),
    kind: text({ enum: ['created', 'resolved'] }).notNull(),
    at: moment().notNull(),
    until: moment().notNull(),
    /** Of the first response, or of the resolution. */
    seconds: integer(),
    agent_id: integer(),
  },
  (table) => [
    index().on(table.brand_id, table.at),
    index().on(table.brand_id, table.until),
    index().on(table.ticket_id),
  ],
);
