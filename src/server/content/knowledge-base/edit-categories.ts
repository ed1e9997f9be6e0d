import { eq, sql } from 'drizzle-orm';
import type { CategoryInput } from '#contracts/content/knowledge-base/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { conflict, invalid, notFound, Refusal } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { lastPosition } from '../ordering/ordering.ts';
import { articleList, categoriesOf, categoryList, type CountedCategory } from './queries.ts';
import { articles, categories, type CategoryRow } from './schema.ts';

const FALLBACK = 'General';
const DEFAULT_CATEGORIES = ['Product Info', 'Troubleshooting', 'Policies', 'Procedures', FALLBACK];

export const isFallback = ({ name }: CategoryRow): boolean => name === FALLBACK;

const keepsFallback = (verb: string): Refusal =>
  conflict(`${FALLBACK} takes the articles of deleted categories, so it cannot be ${verb}.`);

async function findByName(desk: Desk, brandId: number, name: string): Promise<CategoryRow | undefined> {
  return (await categoriesOf(desk, brandId)).find((row) => row.name.toLowerCase() === name.toLowerCase());
}

export async function requireCategoryNamed(desk: Desk, brandId: number, name: string): Promise<CategoryRow> {
  const category = await findByName(desk, brandId, name);
  if (!category) throw invalid(`There is no category "${name}". Add it under Manage Categories.`, 'category');
  return category;
}

async function requireCategory(desk: Desk, brandId: number, categoryId: number): Promise<CountedCategory> {
  const category = (await categoriesOf(desk, brandId)).find(({ id }) => id === categoryId);
  if (!category) throw notFound('Category not found');
  return category;
}

async function requireFreeName(tx: Tx, brandId: number, name: string, ownId?: number): Promise<void> {
  const holder = await findByName(tx, brandId, name);
  if (holder && holder.id !== ownId) {
    throw new Refusal(409, 'name_taken', `There is already a category "${holder.name}".`, { field: 'name' });
  }
}

export async function createDefaultCategories({ db, clock }: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'created') return;
  const [brand_id, created_at] = [event.brand.id, clock.now()];
  await db
    .insert(categories)
    .values(DEFAULT_CATEGORIES.map((name, index) => ({ brand_id, name, position: index + 1, created_at })));
}

export async function createCategory(
  tx: Tx,
  brandId: number,
  input: CategoryInput,
): Promise<CountedCategory> {
  const list = categoryList(brandId);
  if ((await tx.db.$count(categories, list.rows)) >= LIMITS.categories) {
    throw conflict(`A brand can have up to ${LIMITS.categories} categories. Delete one to add another.`);
  }
  await requireFreeName(tx, brandId, input.name);
  const place = { brand_id: brandId, position: lastPosition(list), created_at: tx.clock.now() };
  const values = { ...input, description: input.description || null, ...place };
  return { ...theRow(await tx.db.insert(categories).values(values).returning()), count: 0 };
}

export async function updateCategory(
  tx: Tx,
  brandId: number,
  categoryId: number,
  input: Partial<CategoryInput> & Edit,
): Promise<CountedCategory> {
  const former = await requireCategory(tx, brandId, categoryId);
  requireNoClash(former, input);
  const { name = former.name, description = former.description, is_active = former.is_active } = input;
  if (isFallback(former) && name !== former.name) throw keepsFallback('renamed');
  if (isFallback(former) && !is_active) throw keepsFallback('made inactive');
  await requireFreeName(tx, brandId, name, categoryId);
  const changes = { name, description: description || null, is_active };
  await tx.db.update(categories).set(changes).where(eq(categories.id, categoryId));
  const category = keyOf(former);
  if (is_active !== former.is_active)
    await noteWithdrawal(tx, 'category', { category, is_active }, { about: category });
  return { ...former, ...changes };
}

export async function deleteCategory(tx: Tx, brandId: number, categoryId: number): Promise<void> {
  const category = await requireCategory(tx, brandId, categoryId);
  if (isFallback(category)) throw keepsFallback('deleted');
  const { id } = await requireCategoryNamed(tx, brandId, FALLBACK);
  // What an inactive category hid must not come into use by being moved.
  const is_active = category.is_active ? undefined : false;
  await tx.db
    .update(articles)
    .set({
      category_id: id,
      is_active,
      position: sql`${articles.position} + ${lastPosition(articleList(id))}`,
    })
    .where(eq(articles.category_id, categoryId));
  await tx.db.delete(categories).where(eq(categories.id, categoryId));
}
