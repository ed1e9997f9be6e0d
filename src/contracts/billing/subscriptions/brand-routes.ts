import { z } from 'zod';
import { brand } from '#contracts/brands/brand/routes.ts';
import { done, line, prose, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { BRAND_STATUS, STAGES, SUBSCRIPTION_STATUSES } from '../terms.ts';

export const billedBrand = brand.extend({
  status: z.enum(BRAND_STATUS),
  subscription_status: z.enum(SUBSCRIPTION_STATUSES),
  trial_status: z.enum(STAGES),
  is_vip: z.boolean(),
  /** Null unless it is on a plan that was bought. */
  paid_until: timestamp.nullable(),
  auto_renewal_enabled: z.boolean(),
  /** For its owner only. */
  balance_l: z.int().optional(),
});

export type BilledBrand = z.input<typeof billedBrand>;

export const billedBrandContracts = {
  'GET /brands': {
    scope: 'user',
    outdatedBy: ['brand', 'billing', 'wallet', 'access'],
    summary: "The caller's brands",
    response: z.object({ brands: z.array(billedBrand) }),
  },
  'POST /brands': {
    scope: 'user',
    needsTerms: true,
    summary: 'Create a brand',
    body: z.object({
      name: line('Brand name', LIMITS.brandName),
      description: prose('Description', LIMITS.brandDescription, { required: false }).default(''),
    }),
    status: 201,
    idempotent: true,
    response: done.extend({ brand: billedBrand }),
  },
  'GET /brands/:brandId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'hard_deleted',
    outdatedBy: ['brand', 'billing', 'wallet'],
    summary: 'One brand',
    response: z.object({ brand: billedBrand }),
  },
} satisfies Contracts;
