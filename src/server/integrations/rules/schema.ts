import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Action, Condition } from '#contracts/integrations/rules/routes.ts';
import type { Trigger } from '#contracts/integrations/rules/vocabulary.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '#server/support/tickets/schema.ts';

export const rules = pgTable(
  'rules',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    trigger: text().$type<Trigger>().notNull(),
    after_hours: integer(),
    conditions: jsonb().$type<Condition[]>().notNull(),
    actions: jsonb().$type<Action[]>().notNull(),
    enabled: boolean().notNull(),
    /** A timed rule leaves alone what fell due before this. Null takes in the backlog. */
    armed_at: moment(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id)],
);
export type RuleRow = typeof rules.$inferSelect;

/** The last wait of each ticket that a timed rule has dealt with, whether or not its conditions held. */
export const ruleWaits = pgTable(
  'rule_waits',
  {
    rule_id: integer()
      .notNull()
      .references(() => rules.id, { onDelete: 'cascade' }),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    since: moment().notNull(),
    is_unmatched: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.ticket_id, table.rule_id] }), index().on(table.rule_id)],
);

export const ruleFailures = pgTable(
  'rule_failures',
  {
    rule_id: integer()
      .notNull()
      .references(() => rules.id, { onDelete: 'cascade' }),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    reason: text().notNull(),
    failed_at: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.ticket_id, table.rule_id] }),
    index().on(table.rule_id, table.failed_at),
  ],
);
