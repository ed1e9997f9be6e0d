import type { UseQueryResult } from '@tanstack/react-query';
import type { Article, Category } from '#contracts/content/knowledge-base/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically, refresh, useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { toastError } from '#web/ui/toast.ts';
import { inOrder } from '../ordering/SortableList.tsx';

const CATEGORIES = 'GET /brands/:brandId/knowledge-base/categories/manage';

export const ARTICLES_PER_PAGE = 50;

/** The list of articles that is on screen. */
export interface Listing {
  params: { brandId: number };
  query: { search?: string; category?: string; first: number };
}

export function useCategories(brandId: number): UseQueryResult<{ categories: Category[] }> {
  return useApi(CATEGORIES, { params: { brandId } });
}

/** Shows a change to a list at once, and has every other list catch up with it. */
function showAtOnce<Data>(
  list: { queryKey: unknown[]; queryFn: () => Promise<Data> },
  update: (data: Data) => Data,
  call: () => Promise<unknown>,
  failure: string,
): void {
  optimistically(list, update, call).then(
    () => refresh('knowledge-base'),
    (error: unknown) => toastError(error, failure),
  );
}

export function reorderArticles(listing: Listing, category: string, moved: Article[]): void {
  const body = { category, articleIds: moved.map(({ id }) => id) };
  showAtOnce(
    apiQuery('GET /brands/:brandId/knowledge-base', listing),
    (list) => ({ ...list, articles: inOrder(list.articles, moved) }),
    () => api('PATCH /brands/:brandId/knowledge-base/reorder', { params: listing.params, body }),
    'Failed to reorder articles',
  );
}

export function setArticleActive(listing: Listing, article: Article, is_active: boolean): void {
  const params = { ...listing.params, articleId: article.id };
  showAtOnce(
    apiQuery('GET /brands/:brandId/knowledge-base', listing),
    (list) => ({ ...list, articles: inOrder(list.articles, [{ ...article, is_active }]) }),
    () => api('PUT /brands/:brandId/knowledge-base/:articleId', { params, body: { is_active } }),
    'Failed to update article status',
  );
}

export function deleteArticle(brandId: number, { id, title }: Article): Promise<void> {
  return act({
    question: {
      title: 'Delete this article?',
      message: `“${title}” will be gone for good. To only hide it, make it inactive.`,
      action: 'Delete',
      danger: true,
    },
    call: () =>
      api('DELETE /brands/:brandId/knowledge-base/:articleId', { params: { brandId, articleId: id } }),
    refreshes: 'knowledge-base',
    failure: 'Failed to delete article',
  });
}

export function reorderCategories(brandId: number, categories: Category[]): void {
  const body = { categoryIds: categories.map(({ id }) => id) };
  showAtOnce(
    apiQuery(CATEGORIES, { params: { brandId } }),
    () => ({ categories }),
    () => api('PATCH /brands/:brandId/knowledge-base/categories/reorder', { params: { brandId }, body }),
    'Failed to reorder categories',
  );
}

export function setCategoryActive(brandId: number, category: Category, is_active: boolean): void {
  const params = { brandId, categoryId: category.id };
  showAtOnce(
    apiQuery(CATEGORIES, { params: { brandId } }),
    ({ categories }) => ({ categories: inOrder(categories, [{ ...category, is_active }]) }),
    () => api('PUT /brands/:brandId/knowledge-base/categories/:categoryId', { params, body: { is_active } }),
    'Failed to update category status',
  );
}

export function deleteCategory(brandId: number, { id, name, count }: Category): Promise<void> {
  const moves = count > 0 ? `Its ${plural(count, 'article')} will move to General. ` : '';
  return act({
    question: {
      title: `Delete the category “${name}”?`,
      message: `${moves}This cannot be undone.`,
      action: 'Delete',
      danger: true,
    },
    call: () =>
      api('DELETE /brands/:brandId/knowledge-base/categories/:categoryId', {
        params: { brandId, categoryId: id },
      }),
    refreshes: 'knowledge-base',
    failure: 'Failed to delete category',
  });
}
