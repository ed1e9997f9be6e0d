import { and, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Kit } from '#contracts/grid/devices/records.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { lookUpAvatar } from '#server/grid/avatars/look-up.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { revokeDevicesOfFormerOperator } from '#server/grid/devices/revoke.ts';
import { devices, pairingCodes } from '#server/grid/devices/schema.ts';
import { kitFor } from '#server/grid/devices/scripts.ts';
import { makeOperator } from '#server/identity/auth/operators.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { logAct } from './log.ts';
import { operatorLinks } from './schema.ts';

const spent = (): Refusal =>
  new Refusal(
    404,
    'link_expired',
    'This setup link was used, replaced or is more than a day old. For another, run "rezdesk operator-link" (in a clone, "npm start -- operator-link") on the server, with the same settings.',
  );

/** Only whoever can run commands on the server sees it. It replaces any earlier one. */
export async function createOperatorLink(desk: Desk): Promise<string> {
  const code = randomKey();
  await transact(desk, async ({ db, clock }) => {
    await db.delete(operatorLinks);
    await db.insert(operatorLinks).values({ hash: sha256(code), expires_at: later(clock.now(), DAY) });
  });
  return `${desk.config.publicUrl}/setup?code=${code}`;
}

async function requireLink({ db, clock }: Desk, code: string): Promise<typeof operatorLinks.$inferSelect> {
  const [link] = await db
    .select()
    .from(operatorLinks)
    .where(and(eq(operatorLinks.hash, sha256(code)), gt(operatorLinks.expires_at, clock.now())));
  if (!link) throw spent();
  return link;
}

export async function handOutFirstRelay(desk: Desk, code: string): Promise<Kit> {
  const pairingCode = await transact(desk, async (tx) => {
    const { hash } = await requireLink(tx, code);
    const created = await createPairingCode(tx, 'relay');
    await tx.db
      .update(operatorLinks)
      .set({ pairing_hashes: sql`array_append(${operatorLinks.pairing_hashes}, ${sha256(created)})` })
      .where(eq(operatorLinks.hash, hash));
    return created;
  });
  return kitFor(desk, 'relay', pairingCode);
}

/**
 * Makes the owner of the link's relay the one operator, and returns their name, or null while no such relay
 * answers. It gives no session: they log in by in-world code, which also proves that the relay sends.
 */
export async function finishSetup(desk: Desk, code: string): Promise<string | null> {
  const link = await requireLink(desk, code);
  const [relay] = await desk.db
    .select({ owner: devices.owner_uuid })
    .from(pairingCodes)
    .innerJoin(devices, eq(devices.id, pairingCodes.device_id))
    .where(
      and(inArray(pairingCodes.hash, link.pairing_hashes), isNotNull(devices.last_request_id), isPaired),
    );
  const owner = relay && (await lookUpAvatar(desk, relay.owner));
  if (owner?.result !== 'found') return null;

  return transact(desk, async (tx) => {
    const used = await tx.db.delete(operatorLinks).where(eq(operatorLinks.hash, link.hash)).returning();
    if (used.length === 0) throw spent();
    const user = await ensureUser(tx, owner.avatar);
    if (!user.is_operator) await revokeDevicesOfFormerOperator(tx, user.avatar_uuid);
    await makeOperator(tx, user.id);
    await noteWithdrawal(tx, 'operator', owner.avatar, { about: 'the desk' });
    await logAct(tx, user, 'Paired a relay by a setup link, and became the operator');
    return user.avatar_name;
  });
}

/** For a restore, as a link may have been used or replaced since the backup. */
export async function voidOperatorLinks({ db }: Tx): Promise<void> {
  await db.delete(operatorLinks);
}
