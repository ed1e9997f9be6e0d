import { and, eq, sql } from 'drizzle-orm';
import { isRunning } from '#contracts/billing/terms.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { conflict, Refusal } from '#server/platform/refusal.ts';
import { lapsed } from './gates.ts';
import type { Standing, SubscriptionWithPlan } from './life-cycle.ts';
import { tellEachPayerOnce } from './notices.ts';
import { standingOf } from './queries.ts';
import { ticketUsage } from './schema.ts';

type Opener = 'staff' | 'customer';

export interface Usage {
  used: number;
  /** Null is no limit. */
  max: number | null;
  resetsAt: Date | null;
  open: Record<Opener, boolean>;
}

const quotaOf = ({ plan, subscription }: SubscriptionWithPlan): number | null =>
  plan ? plan.max_tickets : subscription.trial_tickets;
const termOf = ({ plan }: SubscriptionWithPlan, now: Date): string =>
  plan ? now.toISOString().slice(0, 7) : 'trial';

/** Customers get a buffer, so that the team hears of the quota before a customer is turned away. */
function limitFor(opener: Opener, max: number | null): number {
  if (max === null) return Infinity;
  return opener === 'staff' ? max : max + Math.max(5, Math.ceil(max / 5));
}

export async function usageOf({ db, clock }: Desk, { current, stage }: Standing): Promise<Usage> {
  const now = clock.now();
  const thisTerm =
    current &&
    and(eq(ticketUsage.subscription_id, current.subscription.id), eq(ticketUsage.term, termOf(current, now)));
  const [row] = thisTerm ? await db.select().from(ticketUsage).where(thisTerm) : [];
  const [used, max] = [row?.used ?? 0, current && quotaOf(current)];
  const isOpenTo = (opener: Opener): boolean => isRunning(stage) && used < limitFor(opener, max);
  return {
    used,
    max,
    resetsAt: current?.plan ? new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1)) : null,
    open: { staff: isOpenTo('staff'), customer: isOpenTo('customer') },
  };
}

const notTakingTickets = (): Refusal => conflict(phrase('refusal.notTaking'), 'not_taking_tickets');

const allUsed = (current: SubscriptionWithPlan): string =>
  current.plan
    ? `all ${quotaOf(current)} of this month's tickets are used.`
    : `all ${quotaOf(current)} of the trial's tickets are used.`;

/** Counts a new ticket, or refuses it. The count stays locked until the commit, so the last one goes to one caller. */
export async function countTicket(tx: Tx, brand: BrandRow, opener: Opener): Promise<void> {
  const standing = await standingOf(tx, brand);
  const { current } = standing;
  if (!isRunning(standing.stage)) throw opener === 'staff' ? lapsed(standing) : notTakingTickets();
  if (!current) return;
  const { used } = theRow(
    await tx.db
      .insert(ticketUsage)
      .values({ subscription_id: current.subscription.id, term: termOf(current, tx.clock.now()), used: 1 })
      .onConflictDoUpdate({
        target: [ticketUsage.subscription_id, ticketUsage.term],
        set: { used: sql`${ticketUsage.used} + 1` },
      })
      .returning(),
  );
  const max = quotaOf(current);
  const customerLimit = limitFor('customer', max);
  if (used > limitFor(opener, max)) {
    if (opener === 'customer') throw notTakingTickets();
    throw new Refusal(
      403,
      'ticket_quota',
      `The ticket limit is reached: ${allUsed(current)} Upgrade the plan to create more.`,
    );
  }
  if (used === max) {
    const values = { quota: used, isTrial: !current.plan, spare: customerLimit - used };
    await tellEachPayerOnce(tx, current.subscription, {
      kind: 'billing.quota_used',
      values,
      severity: 'warning',
    });
  } else if (used === customerLimit) {
    await tellEachPayerOnce(tx, current.subscription, {
      kind: 'billing.quota_closed',
      values: {},
      severity: 'critical',
    });
  }
}
