import { and, eq, or, type SQL } from 'drizzle-orm';
import { BOX_KEEPERS } from '#contracts/commerce/boxes/rules.ts';
import { BOX_KINDS, BOX_LABELS, type BoxKind } from '#contracts/grid/devices/kinds.ts';
import { atLeast, ROLE_LABELS } from '#contracts/platform/roles.ts';
import { recordAudit, type AuditActor } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import type { DeviceEvent } from '#server/grid/devices/events.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { revokeDevices, voidPairingCodes } from '#server/grid/devices/revoke.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { handOutScript, type Handout } from '#server/grid/devices/scripts.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden, notFound } from '#server/platform/refusal.ts';
import { boxesOf, isBoxOf } from './queries.ts';

export interface Ceilings {
  max_refund_l: number;
  max_daily_l: number;
}

/** As the refund box's script names them. */
export const inScript = ({ max_refund_l, max_daily_l }: Ceilings): Record<string, number> => ({
  MAX_REFUND: max_refund_l,
  MAX_DAILY: max_daily_l,
});

function requireKeeper({ role }: ActingMember, kind: BoxKind): void {
  if (!atLeast(role, BOX_KEEPERS[kind]))
    throw forbidden(
      `A ${BOX_LABELS[kind]} needs the role ${ROLE_LABELS[BOX_KEEPERS[kind]]} or a higher one.`,
    );
}

export async function handOutBox(
  tx: Tx,
  actor: ActingMember,
  kind: BoxKind,
  ceilings: Ceilings,
): Promise<Handout & { code: string }> {
  requireKeeper(actor, kind);
  const code = await createPairingCode(tx, kind, undefined, {
    brand_id: actor.brand.id,
    issued_to: actor.user.avatar_uuid,
  });
  await recordAudit(tx, actor, 'store.box_script_made', { kind });
  return { code, ...(await handOutScript(tx, { kind, code, numbers: inScript(ceilings) })) };
}

async function revoke(tx: Tx, actor: AuditActor, kind: BoxKind, which: SQL | undefined): Promise<number> {
  const revoked = await revokeDevices(tx, and(isBoxOf(actor.brand.id, kind), which));
  for (const { id } of revoked) await recordAudit(tx, actor, 'store.box_revoked', { kind, box: id });
  return revoked.length;
}

export async function revokeBox(tx: Tx, actor: ActingMember, boxId: number): Promise<void> {
  const box = (await boxesOf(tx, actor.brand.id)).find(({ id }) => id === boxId);
  if (!box) throw notFound('There is no such box.');
  requireKeeper(actor, box.kind);
  await revoke(tx, actor, box.kind, eq(devices.id, boxId));
}

/**
 * Whoever owns a box, or fetched its script, can act as it. And a team must not go on spending the L$ of someone who
 * has left it. So a box lasts only as long as they may keep one.
 */
export async function revokeBoxesOnLostRole(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type !== 'member-leaving' && event.type !== 'role-changed') return;
  const { brand, member } = event;
  const theirs = or(eq(devices.issued_to, member.avatar_uuid), eq(devices.owner_uuid, member.avatar_uuid));
  for (const kind of BOX_KINDS) {
    if (event.type === 'role-changed' && atLeast(event.role, BOX_KEEPERS[kind])) continue;
    await voidPairingCodes(tx, brand.id, kind, member.avatar_uuid);
    // A box that someone else vouches for outlasts a change in its owner's role.
    const which = event.type === 'role-changed' ? eq(devices.issued_to, member.avatar_uuid) : theirs;
    if ((await revoke(tx, { brand }, kind, which)) > 0) await announceBrandChange(tx, brand.id, 'boxes');
  }
}

export async function announceBox(tx: Tx, { type, device }: DeviceEvent): Promise<void> {
  const kind = BOX_KINDS.find((each) => each === device.kind);
  if (!kind || device.brand_id === null) return;
  const values = { kind, box: device.id, region: device.region };
  if (type === 'paired')
    await recordAudit(tx, { brand: { id: device.brand_id } }, 'store.box_paired', values);
  await announceBrandChange(tx, device.brand_id, 'boxes');
}
