import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { addProduct, editProduct, groupProducts, mergeProducts } from './edit-products.ts';
import { listProducts, productsWithNotice } from './queries.ts';

export function productRoutes(route: Router): void {
  route('GET /brands/:brandId/products', async ({ desk, caller, query }) => ({
    ...(await listProducts(desk, caller, query)),
    page: query.page,
  }));

  route('POST /brands/:brandId/products', async ({ desk, caller, body }) => {
    const product = await changeBrand(desk, caller, 'products', (tx) =>
      addProduct(tx, caller.brand.id, body.name),
    );
    return { success: true, message: 'Product added', product };
  });

  route('PATCH /brands/:brandId/products/:productId', async ({ desk, caller, params, body }) => {
    await changeBrand(desk, caller, 'products', (tx, actor) =>
      editProduct(tx, actor, params.productId, body),
    );
    return { success: true, message: 'Product saved' };
  });

  route('POST /brands/:brandId/products/group', async ({ desk, caller, body }) => {
    await changeBrand(desk, caller, 'products', (tx, actor) =>
      groupProducts(tx, actor, body.product_ids, body.group),
    );
    return { success: true, message: body.group ? 'Products grouped' : 'Products taken out of their group' };
  });

  route('POST /brands/:brandId/products/:productId/merge', async ({ desk, caller, params, body }) => {
    await changeBrand(desk, caller, 'products', (tx, actor) =>
      mergeProducts(tx, actor, params.productId, body.product_ids),
    );
    return { success: true, message: 'Products merged' };
  });

  route('GET /brands/:brandId/known-issues', async ({ desk, params }) => {
    const noticed = await productsWithNotice(desk, (await requireBrand(desk, params.brandId)).id);
    return { known_issues: noticed.map((product) => ({ product, notice: product.notice })) };
  });
}
