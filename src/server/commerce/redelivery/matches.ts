import { and, asc, count, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { PRODUCT_LIMITS } from '#contracts/commerce/products/rules.ts';
import type { ItemMatch } from '#contracts/commerce/redelivery/records.ts';
import type { MatchListing, NewMatches } from '#contracts/commerce/redelivery/routes.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { ProductEvent } from '../products/events.ts';
import { lockCatalogue } from '../products/names.ts';
import { matchesProductSearch, requireProducts } from '../products/queries.ts';
import { products } from '../products/schema.ts';
import { itemOfProduct, itemsFor, listItems } from './items.ts';
import { itemChoices, redeliveries } from './schema.ts';
import { suggester } from './suggest.ts';

async function givableNames(desk: Desk, brandId: number): Promise<string[]> {
  return (await listItems(desk, brandId)).flatMap(({ name, can_give }) => (can_give ? [name] : []));
}

export async function listMatches(
  desk: Desk,
  brandId: number,
  { search, page, unmatched }: MatchListing,
): Promise<{ matches: ItemMatch[]; total: number; unmatched: number }> {
  const [ofBrand, itsChoice] = [eq(products.brand_id, brandId), eq(itemChoices.product_id, products.id)];
  const hasNone = sql`${itemOfProduct(brandId)} is null`;
  const which = and(ofBrand, matchesProductSearch(search), unmatched ? hasNone : undefined);
  const countOf = async (where: SQL | undefined): Promise<number> =>
    theRow(
      await desk.db.select({ count: count() }).from(products).leftJoin(itemChoices, itsChoice).where(where),
    ).count;
  const rows = await desk.db
    .select({
      product: { id: products.id, name: products.name },
      item_name: itemOfProduct(brandId),
      chosen_name: itemChoices.item_name,
    })
    .from(products)
    .leftJoin(itemChoices, itsChoice)
    .where(which)
    .orderBy(sql`lower(${products.name})`, asc(products.id))
    .limit(PRODUCT_LIMITS.perPage)
    .offset((page - 1) * PRODUCT_LIMITS.perPage);
  const suggest = suggester(await givableNames(desk, brandId));
  return {
    matches: rows.map((row) => ({ ...row, suggestion: row.item_name ? null : suggest(row.product.name) })),
    total: await countOf(which),
    unmatched: await countOf(and(ofBrand, hasNone)),
  };
}

/** What waits is given as the item that its product has by then, such as a new version. */
export async function followMatches(tx: Tx, brandId: number): Promise<void> {
  const isWaiting = and(
    eq(redeliveries.brand_id, brandId),
    isNull(redeliveries.ended_at),
    eq(redeliveries.status, 'waiting'),
  );
  const waiting = await tx.db.select().from(redeliveries).where(isWaiting).orderBy(asc(redeliveries.id));
  const items = await itemsFor(
    tx,
    brandId,
    waiting.flatMap(({ product_id }) => product_id ?? []),
  );
  for (const { id, product_id, item_name } of waiting) {
    const present = product_id === null ? undefined : items.get(product_id);
    if (present && present !== item_name)
      await tx.db
        .update(redeliveries)
        .set({ item_name: present })
        .where(and(eq(redeliveries.id, id), isWaiting));
  }
  tx.events.emit({ type: 'redelivery-due', brandId });
}

export async function chooseItems(tx: Tx, actor: ActingMember, matches: NewMatches): Promise<void> {
  const brand_id = actor.brand.id;
  await lockCatalogue(tx, brand_id);
  const wanted = new Map(matches.map(({ product_id, item_name }) => [product_id, item_name]));
  const named = await requireProducts(tx, brand_id, [...wanted.keys()]);
  const theirs = inArray(itemChoices.product_id, [...wanted.keys()]);
  const before = new Map(
    (await tx.db.select().from(itemChoices).where(theirs)).map((row) => [row.product_id, row.item_name]),
  );
  const changes = named
    .map(({ id, name }) => ({ field: name, from: before.get(id) ?? null, to: wanted.get(id) ?? null }))
    .filter(({ from, to }) => from !== to);
  if (changes.length === 0) return;
  const givable = new Set(await givableNames(tx, brand_id));
  const absent = changes.find(({ to }) => to !== null && !givable.has(to));
  if (absent) throw invalid(`No box holds “${absent.to}” with copy and transfer.`, 'matches');

  await tx.db.delete(itemChoices).where(theirs);
  const chosen = [...wanted].flatMap(([product_id, item_name]) =>
    item_name ? [{ brand_id, product_id, item_name }] : [],
  );
  if (chosen.length > 0) await tx.db.insert(itemChoices).values(chosen);
  await followMatches(tx, brand_id);
  await recordAudit(tx, actor, 'store.items_matched', { changes });
}

/** The product that is kept takes another's choice only if it has no item of its own. */
export async function moveItemsOnMerge(tx: Tx, event: ProductEvent): Promise<void> {
  if (event.type !== 'merged') return;
  const { brandId, from, into } = event;
  await tx.db.update(redeliveries).set({ product_id: into }).where(inArray(redeliveries.product_id, from));
  const [choice] = await tx.db
    .select()
    .from(itemChoices)
    .where(inArray(itemChoices.product_id, from))
    .orderBy(asc(itemChoices.product_id));
  if (choice && !(await itemsFor(tx, brandId, [into])).has(into))
    await tx.db
      .insert(itemChoices)
      .values({ ...choice, product_id: into })
      .onConflictDoNothing();
}
