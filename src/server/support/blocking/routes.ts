import { asTypedPlainly, isUuid } from '#contracts/grid/avatars/names.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { requireCustomer } from '../customer-cards/queries.ts';
import { ensureCustomer, findCustomer } from '../customers/queries.ts';
import { blockCustomer, blocksPage, unblockCustomer } from './blocks.ts';

export function blockingRoutes(route: Router): void {
  route('GET /brands/:brandId/blocks', ({ desk, caller, query }) => blocksPage(desk, caller.brand.id, query));

  route('POST /brands/:brandId/blocks', async ({ desk, caller, body }) => {
    const { brand } = caller;
    const named = asTypedPlainly(body.customer_uuid);
    // Someone who has already been here can be blocked while the relay is offline.
    const customer =
      (isUuid(named) && (await findCustomer(desk, brand.id, named))) ||
      (await ensureCustomer(desk, brand.id, await requireAvatar(desk, named, 'customer_uuid', brand.id)));
    await transact(desk, (tx) => blockCustomer(tx, caller, customer, body.reason));
    return { success: true, message: `${customer.avatar_name} is blocked` };
  });

  route('DELETE /brands/:brandId/blocks/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) => {
      const customer = await requireCustomer(tx, caller, params.uuid);
      await unblockCustomer(tx, caller, customer);
      return { success: true, message: `${customer.avatar_name} is no longer blocked` };
    }),
  );
}
