import { z } from 'zod';
import { role } from '#contracts/brands/brand/routes.ts';
import { done, line, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { API_KEY_NAME_LIMIT } from './rules.ts';

export const apiKey = z.object({
  id: z.int(),
  name: z.string(),
  ends_with: z.string(),
  created_by_name: z.string(),
  /** What it acts as now. */
  role,
  created_at: timestamp,
  last_used_at: timestamp.nullable(),
});
export type ApiKey = z.input<typeof apiKey>;

export const apiKeyContracts = {
  'GET /brands/:brandId/api-keys': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['api-keys', 'team', 'brand'],
    summary: "A brand's API keys, without the keys themselves",
    response: z.object({ api_keys: z.array(apiKey) }),
  },
  'POST /brands/:brandId/api-keys': {
    scope: 'co-owner',
    summary: "Create a key that acts as the caller, with at most a manager's role. It is shown only here",
    body: z.object({ name: line('Name', API_KEY_NAME_LIMIT) }),
    status: 201,
    response: done.extend({ api_key: apiKey, key: z.string() }),
  },
  'DELETE /brands/:brandId/api-keys/:keyId': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: 'Revoke an API key',
    response: done,
  },
} satisfies Contracts;
