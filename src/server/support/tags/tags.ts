import { and, asc, desc, eq, type SQL } from 'drizzle-orm';
import { tidyTags } from '#contracts/platform/tags.ts';
import { TOO_MANY_TAGS } from '#contracts/support/tickets/fields.ts';
import type { TicketChanges } from '#contracts/support/tickets/routes.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { brandTags } from './schema.ts';

const SUGGESTED = 200;

export function retagged(
  current: string[],
  {
    tags = current,
    add_tags = [],
    remove_tags = [],
  }: Pick<TicketChanges, 'tags' | 'add_tags' | 'remove_tags'>,
): string[] {
  // Release 0.1.0 let a tag hold another script's comma, at which `remove_tags` has been split.
  const isRemoved = (tag: string): boolean =>
    remove_tags.length > 0 && tidyTags([tag]).every((part) => remove_tags.includes(part));
  const kept = [...new Set([...tags, ...add_tags])].filter((tag) => !isRemoved(tag));
  if (kept.length > QUEUE_LIMITS.tagsPerTicket) throw invalid(TOO_MANY_TAGS, 'tags');
  return kept;
}

export async function rememberTags({ db, clock }: Tx, brand_id: number, tags: string[]): Promise<void> {
  if (tags.length === 0) return;
  const used_at = clock.now();
  // Sorted, so that two tickets which get the same tags lock them in the same order.
  await db
    .insert(brandTags)
    .values(tags.toSorted().map((name) => ({ brand_id, name, used_at })))
    .onConflictDoUpdate({ target: [brandTags.brand_id, brandTags.name], set: { used_at } });
}

export async function recentTags({ db }: Desk, brandId: number): Promise<string[]> {
  const rows = await db
    .select({ name: brandTags.name })
    .from(brandTags)
    .where(eq(brandTags.brand_id, brandId))
    .orderBy(desc(brandTags.used_at), asc(brandTags.name))
    .limit(SUGGESTED);
  return rows.map(({ name }) => name);
}

export async function stopSuggesting({ db }: Tx, brandId: number, which: SQL | undefined): Promise<void> {
  await db.delete(brandTags).where(and(eq(brandTags.brand_id, brandId), which));
}
