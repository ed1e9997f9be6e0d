import { customType, integer, pgTable } from 'drizzle-orm/pg-core';
import { faqs } from '../faqs/schema.ts';
import { articles } from '../knowledge-base/schema.ts';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** What the portal's search reads of an FAQ or a public article, in all its languages. Titles have the weight A. */
export const answerWords = pgTable('answer_words', {
  faq_id: integer()
    .unique()
    .references(() => faqs.id, { onDelete: 'cascade' }),
  article_id: integer()
    .unique()
    .references(() => articles.id, { onDelete: 'cascade' }),
  words: tsvector().notNull(),
});
