import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { apiKeysOf, createApiKey, revokeApiKeys } from './keys.ts';

export function apiKeyRoutes(route: Router): void {
  route('GET /brands/:brandId/api-keys', async ({ desk, caller }) => ({
    api_keys: await apiKeysOf(desk, caller.brand.id),
  }));

  // Not idempotent, because a repeat would need the key itself to be stored.
  route('POST /brands/:brandId/api-keys', async ({ desk, caller, body }) => ({
    success: true,
    message: 'API key created. Copy it now, as it is not shown again.',
    ...(await changeBrand(desk, caller, 'api-keys', (tx, actor) => createApiKey(tx, actor, body.name))),
  }));

  route('DELETE /brands/:brandId/api-keys/:keyId', ({ desk, caller, params }) =>
    changeBrand(desk, caller, 'api-keys', async (tx, actor) => {
      if ((await revokeApiKeys(tx, actor, { id: params.keyId })) === 0) throw notFound('API key not found');
      return { success: true, message: 'API key revoked.' };
    }),
  );
}
