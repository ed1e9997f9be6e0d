import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import type { SourceChanges } from '#contracts/integrations/sales-sources/routes.ts';
import type { SourceKind } from '#contracts/integrations/sales-sources/rules.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { acceptAddress } from '../webhooks/addresses.ts';
import { isSignedWith } from './hashes.ts';
import { saleNotices, salesSources, type SourceRow } from './schema.ts';

export const addressOf = ({ config }: Desk, { token }: SourceRow): string =>
  `${config.publicUrl}/api/sale-notices/${token}`;

export const isSource = (brandId: number, kind: SourceKind): SQL | undefined =>
  and(eq(salesSources.brand_id, brandId), eq(salesSources.kind, kind));

function forwardAddress(kind: SourceKind, typed: string): string {
  if (kind !== 'marketplace') throw invalid("Only the Marketplace's notices are passed on.", 'forward_url');
  const url = acceptAddress('signed', typed, 'forward_url');
  if (new URL(url).search)
    throw invalid(
      'The address cannot have a ? in it, as the hash covers all that follows one.',
      'forward_url',
    );
  return url;
}

/** The notices that came before the right salt did. */
async function verifyKept(
  { db, clock, events }: Tx,
  { brand_id, kind, forward_url }: SourceRow,
  salt: string,
): Promise<void> {
  const kept = await db
    .select()
    .from(saleNotices)
    .where(
      and(
        eq(saleNotices.brand_id, brand_id),
        eq(saleNotices.kind, kind),
        eq(saleNotices.state, 'unverified'),
      ),
    );
  const genuine = kept.filter((notice) => isSignedWith(salt, notice)).map(({ id }) => id);
  if (genuine.length === 0) return;
  await db
    .update(saleNotices)
    .set({ state: 'waiting', forward_at: forward_url ? clock.now() : null })
    .where(inArray(saleNotices.id, genuine));
  events.emit({ type: 'notices-due', brandId: brand_id });
}

export async function saveSource(
  tx: Tx,
  actor: ActingMember,
  kind: SourceKind,
  changes: SourceChanges,
): Promise<SourceRow> {
  const brand_id = actor.brand.id;
  const source = SOURCE_LABELS[kind];
  const made = await tx.db
    .insert(salesSources)
    .values({ brand_id, kind, token: randomKey(), created_at: tx.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (made.length > 0) await recordAudit(tx, actor, 'store.source_connected', { source });
  let saved = theRow(await tx.db.select().from(salesSources).where(isSource(brand_id, kind)));
  const set = async (values: Partial<SourceRow>): Promise<void> => {
    saved = theRow(
      await tx.db.update(salesSources).set(values).where(eq(salesSources.id, saved.id)).returning(),
    );
  };

  const forward_url = changes.forward_url ? forwardAddress(kind, changes.forward_url) : null;
  if (changes.forward_url !== undefined && forward_url !== saved.forward_url) {
    if (saved.forward_url) await noteWithdrawal(tx, 'forwarding', keyOf(saved));
    await set({ forward_url, forward_problem: null });
    await recordAudit(tx, actor, 'store.source_forwarded', {
      source,
      host: forward_url && new URL(forward_url).host,
    });
  }
  if (changes.salt && changes.salt !== saved.salt) {
    if (saved.salt) await noteWithdrawal(tx, 'salt', keyOf(saved));
    await set({ salt: changes.salt, wrong_hashes: 0 });
    await recordAudit(tx, actor, 'store.source_salt_set', { source });
    await verifyKept(tx, saved, changes.salt);
  }
  return saved;
}

export async function disconnectSources(tx: Tx, which: SQL | undefined): Promise<SourceRow[]> {
  const gone = await tx.db.delete(salesSources).where(which).returning();
  for (const source of gone) await noteWithdrawal(tx, 'sales-source', keyOf(source));
  return gone;
}

export async function stopForwarding({ db }: Tx, which: SQL | undefined): Promise<void> {
  await db.update(salesSources).set({ forward_url: null, forward_problem: null }).where(which);
}

/** Its notices are then kept as unverified until the merchant pastes the salt again. */
export async function forgetSalt({ db }: Tx, which: SQL | undefined): Promise<void> {
  await db.update(salesSources).set({ salt: null }).where(which);
}
