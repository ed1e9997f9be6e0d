import { eq, inArray } from 'drizzle-orm';
import type { ProductChanges } from '#contracts/commerce/products/routes.ts';
import { productKey } from '#contracts/commerce/products/rules.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash } from '#server/platform/edits.ts';
import { conflict, invalid } from '#server/platform/refusal.ts';
import { ensureNames, findNames, lockCatalogue } from './names.ts';
import { requireProduct, requireProducts } from './queries.ts';
import { productNames, products, type ProductRow } from './schema.ts';

export async function addProduct(tx: Tx, brandId: number, name: string): Promise<ProductRow> {
  await lockCatalogue(tx, brandId);
  const named = await ensureNames(tx, brandId, [name]);
  return requireProduct(tx, brandId, theRow([...named.values()]).product_id);
}

async function addName(tx: Tx, { id, brand_id }: ProductRow, name: string): Promise<void> {
  const key = productKey(name);
  const taken = (await findNames(tx, brand_id, [name])).get(key);
  if (taken?.product_id === id) return;
  if (taken) throw invalid('Another product has that name, or had it. Merge the two instead.', 'name');
  await tx.db.insert(productNames).values({ brand_id, product_id: id, key });
  await report(tx, 'product', { type: 'named', brandId: brand_id, keys: [key] });
}

export async function editProduct(
  tx: Tx,
  actor: ActingMember,
  id: number,
  edit: ProductChanges,
): Promise<void> {
  await lockCatalogue(tx, actor.brand.id);
  const before = await requireProduct(tx, actor.brand.id, id);
  requireNoClash({ name: before.name, group: before.group, notice: before.notice }, edit);
  const { name = before.name, group = before.group, notice = before.notice } = edit;
  const changes = [
    { field: 'Name', from: before.name, to: name },
    { field: 'Group', from: before.group || null, to: group || null },
    { field: 'Known issue', from: before.notice || null, to: notice || null },
  ].filter(({ from, to }) => from !== to);
  if (changes.length === 0) return;
  await addName(tx, before, name);
  const noticed_at = notice === before.notice ? before.noticed_at : tx.clock.now();
  await tx.db.update(products).set({ name, group, notice, noticed_at }).where(eq(products.id, id));
  await recordAudit(tx, actor, 'store.product_changed', { name: before.name, changes });
}

export async function groupProducts(
  tx: Tx,
  actor: ActingMember,
  ids: number[],
  group: string,
): Promise<void> {
  await lockCatalogue(tx, actor.brand.id);
  const moving = (await requireProducts(tx, actor.brand.id, ids)).filter(
    (product) => product.group !== group,
  );
  if (moving.length === 0) return;
  await tx.db.update(products).set({ group }).where(inArray(products.id, ids));
  await recordAudit(tx, actor, 'store.products_grouped', { count: moving.length, group });
}

export async function mergeProducts(tx: Tx, actor: ActingMember, into: number, ids: number[]): Promise<void> {
  const brandId = actor.brand.id;
  await lockCatalogue(tx, brandId);
  const kept = await requireProduct(tx, brandId, into);
  const from = ids.filter((id) => id !== into);
  if (from.length === 0) throw invalid('Choose another product to merge into this one.', 'product_ids');
  const merged = await requireProducts(tx, brandId, from);
  const [noticed, ...others] = [kept, ...merged].filter(({ notice }) => notice !== '');
  if (others.some(({ notice }) => notice !== noticed?.notice))
    throw conflict('These products have different known-issue notices. Clear all but one first.');
  await tx.db
    .update(products)
    .set({
      notice: noticed?.notice ?? '',
      noticed_at: noticed?.noticed_at,
      group: [kept, ...merged].find(({ group }) => group)?.group ?? '',
    })
    .where(eq(products.id, into));
  await tx.db.update(productNames).set({ product_id: into }).where(inArray(productNames.product_id, from));
  await report(tx, 'product', { type: 'merged', brandId, from, into });
  await tx.db.delete(products).where(inArray(products.id, from));
  await recordAudit(tx, actor, 'store.products_merged', {
    name: kept.name,
    merged: merged.map(({ name }) => name),
  });
}
