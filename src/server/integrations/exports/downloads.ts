import { and, eq, gt, lte } from 'drizzle-orm';
import type { ExportFilter, ExportKind, ExportProgress } from '#contracts/integrations/exports/routes.ts';
import { DAY, later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { brandAbilities } from '#server/brands/brand/policy.ts';
import { findMembership } from '#server/brands/brand/queries.ts';
import { userById } from '#server/identity/auth/users.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import type { ArchiveTables } from './archive-tables.ts';
import { downloads, type DownloadRow } from './schema.ts';
import { openExport, type Export } from './send-export.ts';

// A browser saves a response straight to disk only when it navigates to it, and then it sends no bearer token.
// So the page asks for a link, and follows the download by asking how far it has got.

/** How long a link lasts, and how long a download may go unheard of before it counts as broken off. */
const PATIENCE = MINUTE;
export const REPORT_INTERVAL = SECOND / 2;

export async function createDownload(
  { db, clock }: Desk,
  { brand, user }: Staff,
  kind: ExportKind,
  filter: ExportFilter,
): Promise<{ export: ExportProgress; url: string }> {
  const [token, now] = [randomKey(), clock.now()];
  await db.delete(downloads).where(lte(downloads.touched_at, later(now, -DAY)));
  const values = { brand_id: brand.id, user_id: user.id, hash: sha256(token), kind, filter, touched_at: now };
  return {
    export: theRow(await db.insert(downloads).values(values).returning()),
    url: `/api/downloads/${token}`,
  };
}

export async function progressOf(
  { db, clock }: Desk,
  { brand, user }: Staff,
  id: number,
): Promise<ExportProgress> {
  const [row] = await db
    .select()
    .from(downloads)
    .where(and(eq(downloads.id, id), eq(downloads.brand_id, brand.id), eq(downloads.user_id, user.id)));
  if (!row) throw notFound('Export not found');
  const isAbandoned = row.state !== 'finished' && later(row.touched_at, PATIENCE) <= clock.now();
  return isAbandoned ? { ...row, state: 'failed' } : row;
}

/** Keeps the row in step with the download, for whichever process the page asks. */
function follow({ db, clock, events, log }: Desk, id: number, { content, progress }: Export): void {
  let saving: Promise<unknown> = Promise.resolve();
  let cancelReport: (() => void) | undefined;
  const save = (state: DownloadRow['state']): void => {
    if (events.isStopping()) return;
    const set = { ...progress, state, filter: {}, touched_at: clock.now() };
    saving = saving
      .then(() => db.update(downloads).set(set).where(eq(downloads.id, id)))
      .catch((err: unknown) => log.error({ err }, "An export's progress could not be saved"));
  };
  const report = (): void => {
    save('running');
    cancelReport = clock.after(REPORT_INTERVAL, report);
  };
  report();
  content.once('close', () => {
    cancelReport?.();
    save(content.readableEnded ? 'finished' : 'failed');
  });
}

/** Uses a link up. Whoever asked for it must still be allowed to export. */
export async function redeemDownload(desk: Desk, tables: ArchiveTables, token: string): Promise<Export> {
  const { db, clock } = desk;
  const isFresh = and(
    eq(downloads.state, 'waiting'),
    gt(downloads.touched_at, later(clock.now(), -PATIENCE)),
  );
  const [link] = await db
    .update(downloads)
    .set({ state: 'running', touched_at: clock.now() })
    .where(and(eq(downloads.hash, sha256(token)), isFresh))
    .returning();
  const membership = link && (await findMembership(desk, link.brand_id, link.user_id));
  if (!membership || !brandAbilities(membership.role).administer) {
    throw notFound('This link was already used, or has expired. Start the export again.');
  }
  const user = await userById(desk, link.user_id);
  const opened = await openExport(desk, tables, { ...membership, user }, link.kind, link.filter);
  follow(desk, link.id, opened);
  return opened;
}
