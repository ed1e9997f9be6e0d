import { eq, inArray } from 'drizzle-orm';
import { ARTICLE_REQUIRED, type ArticleInput } from '#contracts/content/knowledge-base/routes.ts';
import type { Language } from '#contracts/platform/languages.ts';
import type { Versions } from '#contracts/platform/versions.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { withVersion } from '#server/platform/versions.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { indexArticle } from '../answer-index/index-answer.ts';
import { lastPosition } from '../ordering/ordering.ts';
import { acceptText, acceptVersion } from '../rich-text/accept-text.ts';
import { releaseImages } from '../rich-text/images.ts';
import type { CleanText } from '../rich-text/read-text.ts';
import { requireTopic } from '../topics/queries.ts';
import { requireCategoryNamed } from './edit-categories.ts';
import { articleList, requireArticle, searchText } from './queries.ts';
import { articleRecord } from './records.ts';
import { articles, type ArticleRow } from './schema.ts';

type Wording = Omit<ArticleInput, 'category'> & Pick<ArticleRow, 'content_text' | 'tags' | 'search_text'>;

const contentOf = (brandId: number) =>
  ({ brandId, kind: 'article', field: 'content', required: ARTICLE_REQUIRED }) as const;

async function acceptArticle(
  tx: Tx,
  brandId: number,
  { title, content, tags = [], is_active, is_public, topic_id, product_id }: ArticleInput,
  cleaned?: CleanText,
): Promise<Wording> {
  if (topic_id) await requireTopic(tx, brandId, topic_id, { orRemoved: true });
  const { html, text } = await acceptText(tx, cleaned ?? content, contentOf(brandId));
  const search_text = searchText(title, [...tags, text]);
  return {
    title,
    content: html,
    content_text: text,
    tags,
    search_text,
    is_active,
    is_public,
    topic_id,
    product_id,
  };
}

const releaseImagesOf = (tx: Tx, former: ArticleRow): Promise<void> =>
  releaseImages(tx, { table: articles, column: articles.content }, former, former.content);

const isOnPortal = ({ is_public, is_active }: Partial<ArticleRow>): boolean => !!is_public && !!is_active;

async function notePublicity(tx: Tx, former: ArticleRow, isPublic: boolean): Promise<void> {
  const article = keyOf(former);
  if (isPublic !== isOnPortal(former))
    await noteWithdrawal(tx, 'article', { article, isPublic }, { about: article });
}

/** Adds an article at the end of its category, and returns its id. */
export async function createArticle(
  tx: Tx,
  brandId: number,
  input: ArticleInput,
  cleaned?: CleanText,
): Promise<number> {
  const category = await requireCategoryNamed(tx, brandId, input.category);
  const values = {
    ...(await acceptArticle(tx, brandId, input, cleaned)),
    brand_id: brandId,
    category_id: category.id,
    position: lastPosition(articleList(category.id)),
    created_at: tx.clock.now(),
    updated_at: tx.clock.now(),
  };
  const { id } = theRow(await tx.db.insert(articles).values(values).returning({ id: articles.id }));
  await indexArticle(tx, { ...values, id, versions: {} });
  return id;
}

export async function updateArticle(
  tx: Tx,
  brandId: number,
  articleId: number,
  input: Partial<ArticleInput> & Edit,
  cleaned?: CleanText,
): Promise<void> {
  const former = await requireArticle(tx, eq(articles.brand_id, brandId), articleId);
  requireNoClash(articleRecord(tx, former), input);
  const unchanged = { html: former.content, text: former.content_text };
  const merged = { ...former, ...input };
  const category = await requireCategoryNamed(tx, brandId, merged.category);
  const wording = await acceptArticle(tx, brandId, merged, input.content === undefined ? unchanged : cleaned);
  await tx.db
    .update(articles)
    .set({
      ...wording,
      category_id: category.id,
      position: category.id === former.category_id ? undefined : lastPosition(articleList(category.id)),
      updated_at: tx.clock.now(),
    })
    .where(eq(articles.id, articleId));
  await indexArticle(tx, { ...former, ...wording });
  await notePublicity(tx, former, isOnPortal(wording));
  await releaseImagesOf(tx, former);
}

export async function saveArticleVersion(
  tx: Tx,
  { brandId, articleId, language }: { brandId: number; articleId: number; language: Language },
  { title, content, previous }: Pick<ArticleInput, 'title' | 'content'> & Edit,
  cleaned?: CleanText,
): Promise<Versions> {
  const former = await requireArticle(tx, eq(articles.brand_id, brandId), articleId);
  const { html, text } = await acceptVersion(
    tx,
    { field: 'title', text: title },
    cleaned ?? content,
    contentOf(brandId),
  );
  const versions = withVersion(
    former.versions,
    language,
    { title, content: html, content_text: text },
    { previous },
  );
  await tx.db
    .update(articles)
    .set({ versions, updated_at: tx.clock.now() })
    .where(eq(articles.id, articleId));
  await indexArticle(tx, { ...former, versions });
  await releaseImagesOf(tx, former);
  return versions;
}

export async function deleteArticle(tx: Tx, brandId: number, articleId: number): Promise<void> {
  const former = await requireArticle(tx, eq(articles.brand_id, brandId), articleId);
  await tx.db.delete(articles).where(eq(articles.id, articleId));
  await notePublicity(tx, former, false);
  await releaseImagesOf(tx, former);
}

export async function moveArticles({ db }: Tx, fromProducts: number[], product_id: number): Promise<void> {
  await db.update(articles).set({ product_id }).where(inArray(articles.product_id, fromProducts));
}

/** For an import. */
export async function backdateArticle(
  { db }: Tx,
  id: number,
  dates: Pick<ArticleRow, 'created_at' | 'updated_at'>,
): Promise<void> {
  await db.update(articles).set(dates).where(eq(articles.id, id));
}
