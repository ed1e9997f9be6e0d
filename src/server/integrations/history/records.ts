import { sql } from 'drizzle-orm';
import { faqs } from '#server/content/faqs/schema.ts';
import { articles } from '#server/content/knowledge-base/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import type { RecordKind } from '../history-entries/schema.ts';

const TABLES = { faq: faqs, article: articles, saved_reply: savedReplies };
export type ContentKind = keyof typeof TABLES;

export const isContent = (kind: RecordKind): kind is ContentKind => kind in TABLES;

/** It changes with anything but the record's place in its list. Null once the record is gone. */
export async function digestOfRecord({ db }: Desk, kind: ContentKind, id: number): Promise<string | null> {
  const { rows } = await db.execute<{ digest: string }>(
    sql`select md5((to_jsonb(record) - 'position')::text) as digest from ${TABLES[kind]} record where id = ${id}`,
  );
  return rows[0]?.digest ?? null;
}
