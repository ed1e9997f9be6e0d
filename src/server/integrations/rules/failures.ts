import { and, desc, eq, gt, lte, sql } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { announceTo } from '#server/brands/brand/announce.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { inSavepoint, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { ruleFailures, type RuleRow } from './schema.ts';

const SHOWN = 5;
const KEPT_FOR = 30 * DAY;

async function showToManagers(tx: Tx, rule: RuleRow, ticket_id: number, reason: string): Promise<void> {
  const { db, clock } = tx;
  const failed_at = clock.now();
  const today = and(eq(ruleFailures.rule_id, rule.id), gt(ruleFailures.failed_at, later(failed_at, -DAY)));
  const isNews = (await db.$count(ruleFailures, today)) === 0;
  await db
    .insert(ruleFailures)
    .values({ rule_id: rule.id, ticket_id, reason, failed_at })
    .onConflictDoUpdate({
      target: [ruleFailures.ticket_id, ruleFailures.rule_id],
      set: { reason, failed_at },
    });

  const { brand_id, name } = rule;
  const managers = (await teamOf(tx, brand_id))
    .filter(({ role }) => managesTickets(role))
    .map(({ user }) => user.id);
  announceTo(tx, managers, brand_id, 'rules');
  if (!isNews) return;
  await notify(tx, managers, {
    kind: 'rule.failed',
    values: { name, ticket: ticket_id, reason },
    link: `/dashboard/brands/${brand_id}/rules`,
    severity: 'warning',
    brand_id,
    ticket_id,
  });
}

/** Not even this may cost the customer their message: the rule may have been deleted a moment ago. */
export async function recordFailure(tx: Tx, rule: RuleRow, ticketId: number, error: unknown): Promise<void> {
  const log = (err: unknown): void => tx.log.error({ err, ruleId: rule.id, ticketId }, 'A rule failed');
  if (!(error instanceof Refusal)) log(error);
  const reason = error instanceof Refusal ? error.message : 'Something went wrong on the help desk itself.';
  await inSavepoint(tx, (inner) => showToManagers(inner, rule, ticketId, reason)).catch(log);
}

/** The latest few of each of these rules. */
export function failuresOf({ db }: Desk, ruleIds: number[]): Promise<(typeof ruleFailures.$inferSelect)[]> {
  const latest = db
    .select()
    .from(ruleFailures)
    .where(eq(ruleFailures.rule_id, sql`given.id`))
    .orderBy(desc(ruleFailures.failed_at), desc(ruleFailures.ticket_id))
    .limit(SHOWN)
    .as('latest');
  return db
    .select({
      rule_id: latest.rule_id,
      ticket_id: latest.ticket_id,
      reason: latest.reason,
      failed_at: latest.failed_at,
    })
    .from(sql`unnest(${arrayOf('integer', ruleIds)}) as given (id)`)
    .crossJoinLateral(latest);
}

export async function dismissFailures({ db }: Tx, ruleId: number): Promise<void> {
  await db.delete(ruleFailures).where(eq(ruleFailures.rule_id, ruleId));
}

export async function sweepRuleFailures({ db, clock }: Desk): Promise<void> {
  await db.delete(ruleFailures).where(lte(ruleFailures.failed_at, later(clock.now(), -KEPT_FOR)));
}
