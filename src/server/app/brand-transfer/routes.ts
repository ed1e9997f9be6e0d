import { eq } from 'drizzle-orm';
import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { deletionCode, transferCode } from '#server/brands/brand/owner-codes.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { cancelCode, CODE_SENT, noSuchCode, redeemCode, sendCode } from '#server/identity/auth/codes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { invalid } from '#server/platform/refusal.ts';
import { pendingTransfers } from './schema.ts';
import { transferOwnership } from './transfer-ownership.ts';

async function dropTransfer(desk: Desk, owner: ActingMember): Promise<void> {
  const [dropped] = await desk.db
    .delete(pendingTransfers)
    .where(eq(pendingTransfers.brand_id, owner.brand.id))
    .returning();
  if (dropped) await cancelCode(desk, transferCode(owner, dropped.new_owner_id));
}

export function brandTransferRoutes(route: Router): void {
  route('POST /brands/:brandId/initiate-transfer', ({ desk, caller, body: { newOwnerId } }) =>
    changeBrand(desk, caller, 'brand', async (tx, owner) => {
      const { brand } = owner;
      const heir = (await teamOf(tx, brand.id)).find(
        ({ user, role }) => user.id === newOwnerId && role !== 'owner',
      );
      if (!heir) throw invalid('Choose another member of this team as the new owner.', 'newOwnerId');
      const newOwnerName = heir.user.avatar_name;
      await dropTransfer(tx, owner);
      await tx.db.insert(pendingTransfers).values({ brand_id: brand.id, new_owner_id: newOwnerId });
      await sendCode(
        tx,
        transferCode(owner, newOwnerId),
        `transfer the brand "${brand.name}" to ${newOwnerName}`,
      );
      return { ...CODE_SENT, brandName: brand.name, newOwnerName };
    }),
  );

  route('POST /brands/:brandId/confirm-transfer', async ({ desk, caller, params, body }) => {
    const [pending] = await desk.db
      .select()
      .from(pendingTransfers)
      .where(eq(pendingTransfers.brand_id, params.brandId));
    if (!pending) throw noSuchCode();
    await redeemCode(desk, transferCode(caller, pending.new_owner_id), body.confirmationCode);
    await changeBrand(desk, caller, 'brand', async (tx, owner) => {
      await dropTransfer(tx, owner);
      await cancelCode(tx, deletionCode(owner));
      await transferOwnership(tx, owner, pending.new_owner_id);
    });
    return { success: true, message: 'Ownership transferred successfully. You are now a co-owner.' };
  });

  route('POST /brands/:brandId/cancel-transfer', async ({ desk, caller }) => {
    await changeBrand(desk, caller, 'brand', dropTransfer);
    return { success: true, message: 'The transfer was cancelled.' };
  });
}
