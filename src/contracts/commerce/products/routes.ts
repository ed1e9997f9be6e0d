import { z } from 'zod';
import { done, id, line, pageNumber, previous, prose, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { PRODUCT_LIMITS } from './rules.ts';

export const productName = z.object({ id: z.int(), name: z.string() });

export const product = productName.extend({
  /** Shared by variants, such as the colours of one dress. */
  group: z.string(),
  /** A known issue, which the portal shows before a customer writes. */
  notice: z.string(),
  sales: z.int(),
  /** Null for anyone below a co-owner. */
  revenue_l: z.number().nullable(),
  last_sold_at: timestamp.nullable(),
});
export type Product = z.input<typeof product>;

const group = line('Group', PRODUCT_LIMITS.group, { required: false });
const productChanges = z.object({
  name: line('Name', PRODUCT_LIMITS.name).optional(),
  group: group.optional(),
  notice: prose('Notice', PRODUCT_LIMITS.notice, { required: false }).trim().optional(),
  previous,
});
export type ProductChanges = z.output<typeof productChanges>;

const ids = z.array(id).min(1, 'Choose at least one product').max(PRODUCT_LIMITS.atOnce);

export const productContracts = {
  'GET /brands/:brandId/products': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['products', 'sales'],
    summary: "A page of the brand's products, by name",
    query: z.object({
      search: line('Search', PRODUCT_LIMITS.name, { required: false }).default(''),
      page: pageNumber,
    }),
    response: z.object({ products: z.array(product), total: z.int(), page: z.int() }),
  },
  'POST /brands/:brandId/products': {
    scope: 'manager',
    summary: 'Add a product that has not been sold yet. A name that is known gives the product that has it',
    body: z.object({ name: line('Name', PRODUCT_LIMITS.name) }),
    status: 201,
    response: done.extend({ product: productName }),
  },
  'PATCH /brands/:brandId/products/:productId': {
    scope: 'manager',
    summary: 'Rename a product, group it, or set its known-issue notice. Its former names still lead to it',
    body: productChanges,
    response: done,
  },
  'POST /brands/:brandId/products/group': {
    scope: 'manager',
    summary: 'Put products in a group, or with an empty name take them out of theirs',
    body: z.object({ product_ids: ids, group }),
    response: done,
  },
  'POST /brands/:brandId/products/:productId/merge': {
    scope: 'manager',
    summary: 'Merge other products into this one, with their names, sales and tickets',
    body: z.object({ product_ids: ids }),
    response: done,
  },
  'GET /brands/:brandId/known-issues': {
    scope: 'public',
    translated: true,
    outdatedBy: ['products'],
    summary: 'The products that carry a notice, latest first',
    response: z.object({ known_issues: z.array(z.object({ product: productName, notice: z.string() })) }),
  },
} satisfies Contracts;
