import { date, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { ANSWER_KINDS } from '#contracts/content/help-centre/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';

/** A brand with no row has the default ones. */
export const synonymLists = pgTable('synonym_lists', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  synonyms: jsonb().$type<string[][]>().notNull(),
});

// These two hold counts for a day in UTC, and nothing that could say who asked.
export const missedSearches = pgTable(
  'missed_searches',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    day: date().notNull(),
    search: text().notNull(),
    times: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.day, table.search] })],
);

export const answerVotes = pgTable(
  'answer_votes',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    day: date().notNull(),
    kind: text({ enum: ANSWER_KINDS }).notNull(),
    answer_id: integer().notNull(),
    helpful: integer().notNull(),
    unhelpful: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.day, table.kind, table.answer_id] })],
);
