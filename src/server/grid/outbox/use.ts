import { and, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { countWhere } from '#server/platform/database/aggregates.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { outbox } from './schema.ts';

export interface ImUse {
  brand_id: number;
  /** Sent in the last day, and in the last 30. */
  day: number;
  month: number;
  waiting: number;
}

/** The brands that have sent IMs lately, the busiest first. */
export function imUseByBrand({ db, clock }: Desk): Promise<ImUse[]> {
  const sentSince = (days: number): SQL<number> =>
    countWhere(gt(outbox.sent_at, later(clock.now(), -days * DAY)));
  const [day, month, waiting] = [sentSince(1), sentSince(30), countWhere(eq(outbox.state, 'queued'))];
  return db
    .select({ brand_id: outbox.sender, day, month, waiting })
    .from(outbox)
    .where(and(eq(outbox.kind, 'im'), gt(outbox.sender, 0)))
    .groupBy(outbox.sender)
    .having(sql`${month} + ${waiting} > 0`)
    .orderBy(desc(sql`${day} + ${waiting}`), desc(month), outbox.sender);
}
