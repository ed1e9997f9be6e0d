import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { deletionCode } from '#server/brands/brand/owner-codes.ts';
import { cancelCode, CODE_SENT, redeemCode, sendCode } from '#server/identity/auth/codes.ts';
import type { Router } from '#server/platform/http/router.ts';
import { deleteBrand } from './delete-brand.ts';

export function brandDeletionRoutes(route: Router): void {
  route('POST /brands/:brandId/initiate-delete', async ({ desk, caller }) => {
    await sendCode(desk, deletionCode(caller), `delete the brand "${caller.brand.name}"`);
    return { ...CODE_SENT, brandName: caller.brand.name };
  });

  route('POST /brands/:brandId/confirm-delete', async ({ desk, caller, body }) => {
    await redeemCode(desk, deletionCode(caller), body.confirmationCode);
    await changeBrand(desk, caller, 'brand', deleteBrand);
    return { success: true, message: `${caller.brand.name} was deleted.` };
  });

  route('POST /brands/:brandId/cancel-delete', async ({ desk, caller }) => {
    await cancelCode(desk, deletionCode(caller));
    return { success: true, message: 'The deletion was cancelled.' };
  });
}
