import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { DAY } from '#contracts/platform/time.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { operatorIds } from '#server/identity/auth/operators.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import { mac } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { notFound } from '#server/platform/refusal.ts';
import { storeReports } from './schema.ts';

const REPORTS_PER_VISITOR = { max: 5, windowMs: DAY };

type Report = Pick<typeof storeReports.$inferInsert, 'kind' | 'message' | 'contact'>;

const isOpenReportOn = (brandId: number): SQL | undefined =>
  and(eq(storeReports.brand_id, brandId), isNull(storeReports.closed_at));

/** Anyone may report a store. The limit is the visitor's, so that a merchant cannot use up their own store's. */
export async function reportStore(tx: Tx, brand: BrandRow, visitor: string, report: Report): Promise<void> {
  const allowance = { key: `reports:${mac(tx, 'visitor', visitor)}`, ...REPORTS_PER_VISITOR };
  await spendOrRefuse(tx, allowance, () => phrase('refusal.tooManyReports'));
  const isFirst = (await tx.db.$count(storeReports, isOpenReportOn(brand.id))) === 0;
  await tx.db.insert(storeReports).values({ ...report, brand_id: brand.id, created_at: tx.clock.now() });
  if (!isFirst) return;
  await notify(tx, await operatorIds(tx), {
    kind: 'operator.store_reported',
    values: { brand: `${brand.name} (#${brand.id})` },
    link: '/operator?tab=safety',
    severity: 'warning',
  });
}

/** Returns the id of the brand that it was about. */
export async function closeReport({ db, clock }: Tx, reportId: number): Promise<number> {
  const [closed] = await db
    .update(storeReports)
    .set({ closed_at: clock.now() })
    .where(and(eq(storeReports.id, reportId), isNull(storeReports.closed_at)))
    .returning();
  if (!closed) throw notFound('That report is closed already, or does not exist.');
  return closed.brand_id;
}
