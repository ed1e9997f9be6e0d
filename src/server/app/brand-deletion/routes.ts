import { eq } from 'drizzle-orm';
import { SECOND } from '#contracts/platform/time.ts';
import { changeBrand, type Actor } from '#server/brands/brand/change-brand.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import {
  cancelCode,
  CODE_LIFETIME,
  codeForUser,
  noSuchCode,
  redeemCode,
  sendCode,
  type CodeRequest,
} from '#server/identity/auth/codes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/http/errors.ts';
import type { Router } from '../access/router.ts';
import { pendingTransfers } from '../brand-transfer/schema.ts';
import { transferOwnership } from '../brand-transfer/transfer-ownership.ts';
import { deleteBrand } from './delete-brand.ts';

const CODE_SENT = {
  success: true,
  message: 'Code sent in-world. Please check your avatar.',
  expiresIn: CODE_LIFETIME / SECOND,
};

const deletionCode = ({ user, brand }: Actor): CodeRequest => codeForUser(user, `delete-brand:${brand.id}`);
const transferCode = ({ user, brand }: Actor, newOwnerId: number): CodeRequest =>
  codeForUser(user, `transfer-brand:${brand.id}:${newOwnerId}`);

async function dropTransfer(desk: Desk, owner: Actor): Promise<void> {
  const [dropped] = await desk.db
    .delete(pendingTransfers)
    .where(eq(pendingTransfers.brand_id, owner.brand.id))
    .returning();
  if (dropped) await cancelCode(desk, transferCode(owner, dropped.new_owner_id));
}

function transferRoutes(route: Router): void {
  route('POST /brands/:brandId/initiate-transfer', ({ desk, caller, body: { newOwnerId } }) =>
    changeBrand(desk, caller, async (tx, owner) => {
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
    await changeBrand(desk, caller, async (tx, owner) => {
      await dropTransfer(tx, owner);
      await cancelCode(tx, deletionCode(owner));
      await transferOwnership(tx, owner, pending.new_owner_id);
    });
    return { success: true, message: 'Ownership transferred successfully. You are now a co-owner.' };
  });

  route('POST /brands/:brandId/cancel-transfer', async ({ desk, caller }) => {
    await changeBrand(desk, caller, dropTransfer);
    return { success: true, message: 'The transfer was cancelled.' };
  });
}

function deletionRoutes(route: Router): void {
  route('POST /brands/:brandId/initiate-delete', async ({ desk, caller }) => {
    await sendCode(desk, deletionCode(caller), `delete the brand "${caller.brand.name}"`);
    return { ...CODE_SENT, brandName: caller.brand.name };
  });

  route('POST /brands/:brandId/confirm-delete', async ({ desk, caller, body }) => {
    await redeemCode(desk, deletionCode(caller), body.confirmationCode);
    await changeBrand(desk, caller, deleteBrand);
    return { success: true, message: `${caller.brand.name} was deleted.` };
  });

  route('POST /brands/:brandId/cancel-delete', async ({ desk, caller }) => {
    await cancelCode(desk, deletionCode(caller));
    return { success: true, message: 'The deletion was cancelled.' };
  });
}

export function ownershipRoutes(route: Router): void {
  transferRoutes(route);
  deletionRoutes(route);
}
