import { and } from 'drizzle-orm';
import { changeBrand, saveBrand } from '#server/brands/brand/change-brand.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { savedVersions } from '#server/platform/versions.ts';
import { reorder } from '../ordering/ordering.ts';
import { uploadImage } from '../rich-text/images.ts';
import { readAhead } from '../rich-text/read-ahead.ts';
import { categoryRoutes } from './category-routes.ts';
import { createArticle, deleteArticle, saveArticleVersion, updateArticle } from './edit-articles.ts';
import { requireCategoryNamed } from './edit-categories.ts';
import { inUse, readable } from './policy.ts';
import {
  articleList,
  findArticles,
  matching,
  NEWEST_FIRST,
  requireArticle,
  tagsOf,
  titleMatchesFirst,
} from './queries.ts';
import { articleRecord, signedVersions } from './records.ts';

function readerRoutes(route: Router): void {
  route('GET /brands/:brandId/knowledge-base', async ({ desk, caller, query }) => {
    const { first } = query;
    const found = await findArticles(
      desk,
      and(readable(caller), matching(query)),
      undefined,
      first && first + 1,
    );
    return {
      articles: found.slice(0, first).map((row) => articleRecord(desk, row)),
      has_more: first ? found.length > first : undefined,
    };
  });

  route('GET /brands/:brandId/knowledge-base/search', async ({ desk, caller, query }) => {
    const which = and(inUse(caller), matching({ ...query, search: query.q }));
    const found = await findArticles(desk, which, titleMatchesFirst(query.q), query.limit);
    return { articles: found.map((row) => articleRecord(desk, row)) };
  });

  route('GET /brands/:brandId/knowledge-base/recent', async ({ desk, caller, query }) => {
    const found = await findArticles(desk, inUse(caller), NEWEST_FIRST, query.limit);
    return { articles: found.map((row) => articleRecord(desk, row)) };
  });

  route('GET /brands/:brandId/knowledge-base/tags', async ({ desk, caller }) => ({
    tags: await tagsOf(desk, readable(caller)),
  }));

  route('GET /brands/:brandId/knowledge-base/status', ({ caller }) => ({
    knowledge_base_enabled: caller.brand.knowledge_base_enabled,
  }));

  route('GET /brands/:brandId/knowledge-base/:articleId', async ({ desk, caller, params }) => ({
    article: articleRecord(desk, await requireArticle(desk, readable(caller), params.articleId)),
  }));
}

/** Refuses a product that is not the brand's. */
type RequireProduct = (desk: Desk, brandId: number, productId: number) => Promise<unknown>;

function editorRoutes(route: Router, requireProduct: RequireProduct): void {
  route('POST /brands/:brandId/knowledge-base', async ({ desk, caller, params, body, idempotency }) => {
    if (body.product_id) await requireProduct(desk, params.brandId, body.product_id);
    const cleaned = await readAhead(desk, params.brandId, body.content, 'content');
    const id = await changeBrand(desk, caller, 'knowledge-base', (tx) =>
      once(tx, idempotency, () => createArticle(tx, params.brandId, body, cleaned)),
    );
    const article = articleRecord(desk, await requireArticle(desk, readable(caller), id));
    return { success: true, message: 'Article created successfully', article };
  });

  route('PUT /brands/:brandId/knowledge-base/:articleId', async ({ desk, caller, params, body }) => {
    if (body.product_id) await requireProduct(desk, params.brandId, body.product_id);
    const cleaned = await readAhead(desk, params.brandId, body.content, 'content');
    await changeBrand(desk, caller, 'knowledge-base', (tx) =>
      updateArticle(tx, params.brandId, params.articleId, body, cleaned),
    );
    const article = articleRecord(desk, await requireArticle(desk, readable(caller), params.articleId));
    return { success: true, message: 'Article updated successfully', article };
  });

  route(
    'PUT /brands/:brandId/knowledge-base/:articleId/versions/:language',
    async ({ desk, caller, params, body }) => {
      const cleaned = await readAhead(desk, params.brandId, body.content, 'content');
      const versions = await changeBrand(desk, caller, 'knowledge-base', (tx) =>
        saveArticleVersion(tx, params, body, cleaned),
      );
      return savedVersions(signedVersions(desk, versions));
    },
  );

  route('DELETE /brands/:brandId/knowledge-base/:articleId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'knowledge-base', (tx) =>
      deleteArticle(tx, params.brandId, params.articleId),
    );
    return { success: true, message: 'Article deleted successfully' };
  });

  route('PATCH /brands/:brandId/knowledge-base/reorder', async ({ desk, caller, params, body }) => {
    await changeBrand(desk, caller, 'knowledge-base', async (tx) => {
      const category = await requireCategoryNamed(tx, params.brandId, body.category);
      await reorder(tx, articleList(category.id), body.articleIds, 'articleIds');
    });
    return { success: true, message: 'Article order saved' };
  });

  route('PATCH /brands/:brandId/knowledge-base/toggle', async ({ desk, caller, body: { enabled } }) => {
    await saveBrand(desk, caller, { knowledge_base_enabled: enabled });
    return {
      success: true,
      message: `Knowledge base ${enabled ? 'enabled' : 'disabled'}`,
      knowledge_base_enabled: enabled,
    };
  });

  route(
    'POST /brands/:brandId/knowledge-base/upload-image',
    async ({ desk, params: { brandId }, uploads }) => ({
      success: true,
      message: 'Image uploaded',
      image_url: await uploadImage(desk, { brandId, kind: 'article' }, uploads),
    }),
  );
}

export function knowledgeBaseRoutes(route: Router, requireProduct: RequireProduct): void {
  readerRoutes(route);
  editorRoutes(route, requireProduct);
  categoryRoutes(route);
}
