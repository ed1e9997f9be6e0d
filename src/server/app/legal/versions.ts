import { and, desc, eq, sql } from 'drizzle-orm';
import { LEGAL_PAGES, type LegalPage } from '#contracts/platform/site/legal-pages.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { invalid } from '#server/platform/refusal.ts';
import { legalVersions, type LegalVersionRow } from './schema.ts';

export type PageVersion = Pick<LegalVersionRow, 'page' | 'version'>;

/** The current version of each page that is up. */
export async function currentVersions({ db }: Desk): Promise<PageVersion[]> {
  const { page, version, text } = legalVersions;
  const newest = await db
    .selectDistinctOn([page], { page, version, isUp: sql<boolean>`octet_length(${text}) > 0` })
    .from(legalVersions)
    .orderBy(page, desc(version));
  return LEGAL_PAGES.flatMap((name) => newest.filter((each) => each.page === name && each.isUp));
}

export async function publishedPages(desk: Desk): Promise<LegalPage[]> {
  return (await currentVersions(desk)).map(({ page }) => page);
}

/** Without `version`, the newest. */
export async function findVersion(
  { db }: Desk,
  page: LegalPage,
  version?: number,
): Promise<LegalVersionRow | undefined> {
  const [found] = await db
    .select()
    .from(legalVersions)
    .where(and(eq(legalVersions.page, page), version ? eq(legalVersions.version, version) : undefined))
    .orderBy(desc(legalVersions.version))
    .limit(1);
  return found;
}

export async function publishVersion(
  tx: Tx,
  page: LegalPage,
  edit: Edit & { text: string },
): Promise<LegalVersionRow> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtext('legal'))`);
  const { version = 0, text: before = '' } = (await findVersion(tx, page)) ?? {};
  const text = edit.text.trim();
  requireNoClash({ text: before }, { ...edit, text });
  if (text === before) throw invalid('Nothing has changed, so there is no new version to publish.', 'text');
  const next = { page, version: version + 1, text, published_at: tx.clock.now() };
  await tx.db.insert(legalVersions).values(next);
  return next;
}
