import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { reorder } from '../ordering/ordering.ts';
import { createCategory, deleteCategory, updateCategory } from './edit-categories.ts';
import { inUse } from './policy.ts';
import { categoriesOf, categoryList } from './queries.ts';
import { categoryRecord } from './records.ts';

export function categoryRoutes(route: Router): void {
  route('GET /brands/:brandId/knowledge-base/categories', async ({ desk, caller }) => ({
    categories: (await categoriesOf(desk, caller.brand.id, inUse(caller))).filter(
      ({ is_active }) => is_active,
    ),
  }));

  route('GET /brands/:brandId/knowledge-base/categories/manage', async ({ desk, caller }) => ({
    categories: (await categoriesOf(desk, caller.brand.id)).map(categoryRecord),
  }));

  route('POST /brands/:brandId/knowledge-base/categories', async ({ desk, caller, params, body }) => {
    const category = await changeBrand(desk, caller, 'knowledge-base', (tx) =>
      createCategory(tx, params.brandId, body),
    );
    return { success: true, message: 'Category created successfully', category: categoryRecord(category) };
  });

  route(
    'PUT /brands/:brandId/knowledge-base/categories/:categoryId',
    async ({ desk, caller, params, body }) => {
      const category = await changeBrand(desk, caller, 'knowledge-base', (tx) =>
        updateCategory(tx, params.brandId, params.categoryId, body),
      );
      return { success: true, message: 'Category updated successfully', category: categoryRecord(category) };
    },
  );

  route('DELETE /brands/:brandId/knowledge-base/categories/:categoryId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'knowledge-base', (tx) =>
      deleteCategory(tx, params.brandId, params.categoryId),
    );
    return { success: true, message: 'Category deleted successfully' };
  });

  route(
    'PATCH /brands/:brandId/knowledge-base/categories/reorder',
    async ({ desk, caller, params, body }) => {
      await changeBrand(desk, caller, 'knowledge-base', (tx) =>
        reorder(tx, categoryList(params.brandId), body.categoryIds, 'categoryIds'),
      );
      return { success: true, message: 'Category order saved' };
    },
  );
}
