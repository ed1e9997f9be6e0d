import { integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { identity, moment, versionsColumn } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

/** A brand's own wording. Where there is none, the default is sent. */
export const templates = pgTable(
  'templates',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    template_type: text().$type<TemplateType>().notNull(),
    im_template: text(),
    notecard_template: text(),
    versions: versionsColumn(),
    created_at: moment().notNull(),
    updated_at: moment().notNull(),
  },
  (table) => [unique().on(table.brand_id, table.template_type)],
);
