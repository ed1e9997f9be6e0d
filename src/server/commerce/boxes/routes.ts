import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { handOutCommand } from '#server/support/store-avatar/pairing.ts';
import { handOutBox, revokeBox } from './pairing.ts';
import { boxesOf } from './queries.ts';

const KINDS = { delivery_box: 'delivery-box', refund_box: 'refund-box' } as const;

export function boxRoutes(route: Router): void {
  route('POST /brands/:brandId/pairing-codes', ({ desk, caller, body }) =>
    changeBrand(desk, caller, 'boxes', (tx, actor) =>
      body.kind === 'store_avatar'
        ? handOutCommand(tx, actor)
        : handOutBox(tx, actor, KINDS[body.kind], body),
    ),
  );

  route('GET /brands/:brandId/boxes', async ({ desk, caller }) => ({
    boxes: await boxesOf(desk, caller.brand.id),
  }));

  route('DELETE /brands/:brandId/boxes/:boxId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'boxes', (tx, actor) => revokeBox(tx, actor, params.boxId));
    return { success: true, message: 'The box was revoked.' };
  });
}
