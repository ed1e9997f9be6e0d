import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Answer, AnswerKey } from '#contracts/content/help-centre/routes.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { inLanguage } from '#contracts/platform/versions.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { IsPublished } from '#server/platform/files/routes.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { notFound, type Refusal } from '#server/platform/refusal.ts';
import { faqs } from '../faqs/schema.ts';
import { isPublished } from '../knowledge-base/policy.ts';
import { findArticles } from '../knowledge-base/queries.ts';
import { articles, categories, type ArticleRow } from '../knowledge-base/schema.ts';
import { imageKeys, withPublishedImages } from '../rich-text/images.ts';

const MAX_LISTED = 200;

const noAnswer = (): Refusal => notFound(phrase('refusal.noArticle'));

export const shownFaqs = (brand: BrandRow): SQL =>
  brand.faqs_enabled ? eq(faqs.brand_id, brand.id) : sql`false`;

export const titleIn = (locale: Locale | undefined, title: PgColumn, versions: PgColumn): SQL<string> =>
  sql`coalesce(${versions} -> ${locale ?? ''}::text ->> ${title.name}::text, ${title})`;

export function publishedTitles(
  { db }: Desk,
  brand: BrandRow,
  locale: Locale | undefined,
  { topic_id, product_id }: { topic_id?: number; product_id?: number },
): Promise<Answer[]> {
  return db
    .select({
      kind: sql<'article'>`'article'`,
      id: articles.id,
      title: titleIn(locale, articles.title, articles.versions),
    })
    .from(articles)
    .innerJoin(categories, eq(categories.id, articles.category_id))
    .where(
      and(
        isPublished(brand),
        topic_id ? eq(articles.topic_id, topic_id) : undefined,
        product_id ? eq(articles.product_id, product_id) : undefined,
      ),
    )
    .orderBy(asc(categories.position), asc(articles.position))
    .limit(MAX_LISTED);
}

/** Only the images of the version that is read get an address. */
export async function publishedArticle(
  desk: Desk,
  brand: BrandRow,
  articleId: number,
  locale?: Locale,
): Promise<ArticleRow | undefined> {
  const [row] = await findArticles(desk, and(isPublished(brand), eq(articles.id, articleId)));
  const article = row && inLanguage(row, locale);
  return article && { ...article, content: withPublishedImages(article.content, articleId) };
}

export const isImageOfPublished: IsPublished = async (desk, { brand_id, key }, articleId) => {
  const brand = await requireBrand(desk, brand_id);
  const [row] = await findArticles(desk, and(isPublished(brand), eq(articles.id, articleId)));
  if (!row) return false;
  const translations = Object.values(row.versions).map(({ content = '' }) => content);
  return imageKeys([row.content, ...translations].join('')).includes(key);
};

export async function requirePublished(...which: Parameters<typeof publishedArticle>): Promise<ArticleRow> {
  const article = await publishedArticle(...which);
  if (!article) throw noAnswer();
  return article;
}

export async function requireAnswer(desk: Desk, brand: BrandRow, { kind, id }: AnswerKey): Promise<void> {
  if (kind === 'article') await requirePublished(desk, brand, id);
  else if ((await desk.db.$count(faqs, and(shownFaqs(brand), eq(faqs.id, id)))) === 0) throw noAnswer();
}
