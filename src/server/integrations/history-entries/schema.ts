import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';

export type SettingKind =
  'brand' | 'portal' | 'template' | 'ticket_form' | 'synonyms' | 'topic' | 'category' | 'view' | 'rule';
export type RecordKind =
  'ticket' | 'link' | 'rating' | 'faq' | 'article' | 'saved_reply' | 'customer' | 'tag' | SettingKind;

/** The fields of a setting that an import changed. One that it added has no `before`. */
export interface Replaced {
  before?: Record<string, unknown>;
  after: Record<string, unknown>;
}

/**
 * One for each thing that an import has brought in. It outlives its record, so that the same file does not bring back
 * a deleted ticket or an erased customer. Only an undo removes it.
 */
export const importMarks = pgTable(
  'import_marks',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** A digest of what tells the thing apart in its file. */
    mark: text().notNull(),
    import_id: integer().notNull(),
    kind: text().$type<RecordKind>().notNull(),
    /** Null where the brand had the like already. */
    record_id: integer(),
    /** Of an FAQ, an article or a saved reply as it was imported, by which an undo tells that it is unchanged. */
    digest: text(),
    /** Of a setting, for an undo to put back. */
    replaced: jsonb().$type<Replaced>(),
    is_worked_on: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.brand_id, table.mark] }),
    index().on(table.import_id, table.kind, table.record_id),
    index().on(table.record_id),
  ],
);
export type MarkRow = typeof importMarks.$inferSelect;
