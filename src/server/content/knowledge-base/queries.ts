import { and, asc, count, desc, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { OrderedList } from '../ordering/ordering.ts';
import { articles, categories, type ArticleRow, type CategoryRow } from './schema.ts';

export type FullArticle = ArticleRow & { category: string; product_name: string | null };
export type CountedCategory = CategoryRow & { count: number };

export const categoryList = (brandId: number): OrderedList => ({
  table: categories,
  rows: eq(categories.brand_id, brandId),
});
export const articleList = (categoryId: number): OrderedList => ({
  table: articles,
  rows: eq(articles.category_id, categoryId),
});

export const NEWEST_FIRST = [desc(articles.updated_at), desc(articles.id)];
const BRAND_ORDER = [asc(categories.position), asc(articles.position)];

/** Search terms, each after a space: the title's on the first line, and all others on the second. */
export function searchText(title: string, rest: string[]): string {
  return [title, rest.join(' ')].map((text) => ` ${wordsOf(text).join(' ')}`).join('\n');
}

function holdsWords(text: SQL, search: string): SQL {
  return and(...wordsOf(search).map((word) => sql`strpos(${text}, ${` ${word}`}) > 0`)) ?? sql`true`;
}

export function titleMatchesFirst(search = ''): SQL[] {
  const title = sql`split_part(${articles.search_text}, chr(10), 1)`;
  return [sql`case when ${holdsWords(title, search)} then 0 else 1 end`, ...BRAND_ORDER];
}

interface Filters {
  category?: string;
  /** An article needs one of them. */
  tags?: string[];
  search?: string;
  active?: boolean;
}

export function matching({ category, tags = [], search, active }: Filters): SQL | undefined {
  const wanted = tags.map((tag) => sql`lower(${tag})`);
  return and(
    category ? sql`lower(${categories.name}) = lower(${category})` : undefined,
    tags.length > 0
      ? sql`exists (select from unnest(${articles.tags}) tag where lower(tag) in ${wanted})`
      : undefined,
    search ? holdsWords(sql`${articles.search_text}`, search) : undefined,
    active === undefined ? undefined : eq(articles.is_active, active),
  );
}

export async function findArticles(
  { db }: Desk,
  which: SQL | undefined,
  order: SQL[] = BRAND_ORDER,
  limit?: number,
): Promise<FullArticle[]> {
  const query = db
    .select({
      ...getTableColumns(articles),
      category: categories.name,
      product_name: sql<string | null>`(select name from products where id = articles.product_id)`,
    })
    .from(articles)
    .innerJoin(categories, eq(categories.id, articles.category_id))
    .where(which)
    .orderBy(...order);
  return limit === undefined ? query : query.limit(limit);
}

export async function requireArticle(desk: Desk, among: SQL, articleId: number): Promise<FullArticle> {
  const [article] = await findArticles(desk, and(among, eq(articles.id, articleId)));
  if (!article) throw notFound('Article not found');
  return article;
}

export async function tagsOf({ db }: Desk, which: SQL): Promise<string[]> {
  const rows = await db
    .selectDistinct({ tag: sql<string>`unnest(${articles.tags})` })
    .from(articles)
    .innerJoin(categories, eq(categories.id, articles.category_id))
    .where(which);
  return rows.map(({ tag }) => tag).sort((a, b) => a.localeCompare(b, 'en'));
}

/** A brand's categories in order, each with the number of its articles that match `counted`. */
export function categoriesOf({ db }: Desk, brandId: number, counted?: SQL): Promise<CountedCategory[]> {
  return db
    .select({ ...getTableColumns(categories), count: count(articles.id) })
    .from(categories)
    .leftJoin(articles, and(eq(articles.category_id, categories.id), counted))
    .where(eq(categories.brand_id, brandId))
    .groupBy(categories.id)
    .orderBy(asc(categories.position));
}
