import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '#server/platform/database/columns.ts';

export const announcements = pgTable('announcements', {
  id: identity(),
  message: text().notNull(),
  starts_at: moment().notNull(),
  ends_at: moment().notNull(),
  /** What open pages were last told. The banner itself goes by the times. */
  stage: text({ enum: ['scheduled', 'showing', 'over'] })
    .notNull()
    .default('scheduled'),
  by_im: boolean().notNull(),
  /** Owners get their IM in the order of their ids. Null once all have had it. */
  im_after_user: integer(),
  ims: integer().notNull().default(0),
});
export type AnnouncementRow = typeof announcements.$inferSelect;
