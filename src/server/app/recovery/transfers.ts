import { asc, eq, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type { handover } from '#contracts/app/recovery/routes.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockBrand, lockEvenIfDeleted } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, findMembership, ownerOf } from '#server/brands/brand/queries.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { userById } from '#server/identity/auth/users.ts';
import { tellUser } from '#server/identity/notifications/tell-user.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid, notFound } from '#server/platform/refusal.ts';
import { logAct } from '../operator/log.ts';
import { mayActOn, requireMayActOn } from '../operator/policy.ts';
import { canLogIn } from './account-of.ts';
import { handOver } from './hand-over.ts';
import { endOfNotice } from './notice.ts';
import { handovers, type HandoverRow } from './schema.ts';

interface Transfer extends HandoverRow {
  brand: BrandRow;
  owner: UserRow;
  heir: UserRow;
  starter: UserRow;
}

const described = ({ brand, owner, heir }: Pick<Transfer, 'brand' | 'owner' | 'heir'>): string =>
  `${brand.name} (#${brand.id}) from ${owner.avatar_name} to ${heir.avatar_name}`;

export function listTransfers({ db }: Desk, which?: SQL): Promise<z.output<typeof handover>[]> {
  const heirs = alias(users, 'heirs');
  const { brand_id, reason, due_at } = handovers;
  return db
    .select({
      brand_id,
      reason,
      due_at,
      brand_name: brands.name,
      owner_name: users.avatar_name,
      heir_name: heirs.avatar_name,
    })
    .from(handovers)
    .innerJoin(brands, eq(brands.id, brand_id))
    .innerJoin(users, eq(users.id, handovers.owner_id))
    .innerJoin(heirs, eq(heirs.id, handovers.heir_id))
    .where(which)
    .orderBy(asc(due_at));
}

async function lockTransfer(tx: Tx, brandId: number): Promise<Transfer | undefined> {
  const brand = await lockEvenIfDeleted(tx, brandId);
  const [row] = await tx.db.select().from(handovers).where(eq(handovers.brand_id, brandId));
  if (!brand || !row) return undefined;
  const [owner, heir] = [await userById(tx, row.owner_id), await userById(tx, row.heir_id)];
  return { ...row, brand, owner, heir, starter: await userById(tx, row.started_by) };
}

/** Returns the deed, for the log. */
export async function startTransfer(
  tx: Tx,
  starter: UserRow,
  brandId: number,
  heir: UserRow,
  reason: string,
): Promise<string> {
  const brand = await lockBrand(tx, brandId);
  if (brand.purged_at) throw brandNotFound();
  const owner = await ownerOf(tx, brand.id);
  requireMayActOn(starter, owner);
  if (owner.id === heir.id) throw invalid(`${heir.avatar_name} owns it already.`, 'avatar');
  if (await lockTransfer(tx, brand.id))
    throw conflict(`A transfer of ${brand.name} is under way. Cancel that first.`);
  const due_at = endOfNotice(tx);
  await tx.db.insert(handovers).values({
    brand_id: brand.id,
    owner_id: owner.id,
    heir_id: heir.id,
    started_by: starter.id,
    reason,
    due_at,
  });
  await recordAudit(tx, { brand }, 'team.handover_started', { name: heir.avatar_name, reason });
  const values = { brand: brand.name, heir: heir.avatar_name, due: due_at.toISOString(), reason };
  for (const user of [owner, heir]) await tellUser(tx, user, { kind: 'handover.started', values });
  return `Gave notice of the transfer of ${described({ brand, owner, heir })}: ${reason}`;
}

async function close(
  tx: Tx,
  { brand, owner, heir }: Transfer,
  kind: 'handover.cancelled' | 'handover.done',
): Promise<void> {
  await tx.db.delete(handovers).where(eq(handovers.brand_id, brand.id));
  if (kind === 'handover.cancelled' && !brand.deleted_at && !brand.purged_at)
    await recordAudit(tx, { brand }, 'team.handover_cancelled', { name: heir.avatar_name });
  for (const user of [owner, heir])
    await tellUser(tx, user, { kind, values: { brand: brand.name, heir: heir.avatar_name } });
}

/** Returns the deed, for the log. */
export async function cancelTransfer(tx: Tx, brandId: number): Promise<string> {
  const transfer = await lockTransfer(tx, brandId);
  if (!transfer) throw notFound('No transfer of this brand is under way.');
  await close(tx, transfer, 'handover.cancelled');
  return `Cancelled the transfer of ${described(transfer)}`;
}

async function obstacleTo(tx: Tx, { brand, owner, heir, starter }: Transfer): Promise<string | undefined> {
  if (brand.deleted_at || brand.purged_at) return 'the brand was deleted';
  if ((await findMembership(tx, brand.id, owner.id))?.role !== 'owner') return 'the brand has another owner';
  if (!canLogIn(heir)) return `${heir.avatar_name} can no longer log in`;
  return mayActOn(starter, owner) ? undefined : `${starter.avatar_name} may no longer make it`;
}

async function lapse(tx: Tx, transfer: Transfer, why: string): Promise<void> {
  await close(tx, transfer, 'handover.cancelled');
  await logAct(tx, transfer.starter, `The transfer of ${described(transfer)} lapsed, as ${why}`);
}

export async function sweepTransfers(desk: Desk): Promise<void> {
  for (const { brand_id } of await desk.db.select().from(handovers)) {
    await transact(desk, async (tx) => {
      const transfer = await lockTransfer(tx, brand_id);
      if (!transfer) return;
      const obstacle = await obstacleTo(tx, transfer);
      if (obstacle) return lapse(tx, transfer, obstacle);
      if (transfer.due_at > tx.clock.now()) return;
      await handOver(tx, transfer.brand, transfer.heir);
      await close(tx, transfer, 'handover.done');
      await logAct(tx, transfer.starter, `Transferred ${described(transfer)}, after its notice`);
    });
  }
}

/** For a restore, as the owner may have cancelled since the backup. */
export async function voidTransfers(tx: Tx): Promise<void> {
  for (const { brand_id } of await tx.db.select().from(handovers)) {
    const transfer = await lockTransfer(tx, brand_id);
    if (transfer) await lapse(tx, transfer, 'the desk was restored');
  }
}
