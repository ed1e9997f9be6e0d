import { and, asc, eq, inArray, isNotNull, isNull, lt, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { DEFAULT_IDLE_HOURS, TIMED_TRIGGERS } from '#contracts/integrations/rules/vocabulary.ts';
import { ACTIVE_STATUSES, UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { isOpen } from '#server/brands/hours/open-hours.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { runSweeps } from '#server/platform/jobs/jobs.ts';
import { ifStillDue } from '#server/support/tickets/if-still-due.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import type { ActiveRule } from './active-rules.ts';
import { applyRules } from './apply-rules.ts';
import { comparable, compile } from './matching.ts';
import { rules, ruleWaits, type RuleRow } from './schema.ts';

/** For all of a brand's rules in one sweep, so that its backlog holds up no other brand. The next sweep goes on. */
export const MAX_WAITS_JUDGED = 200;

type Timer = Pick<RuleRow, 'trigger' | 'after_hours' | 'conditions' | 'armed_at'>;

/** A rule's values, or the columns that hold them. */
type Timing = { [Name in 'trigger' | 'after_hours' | 'armed_at']: RuleRow[Name] | SQLWrapper };

const isOverdueRule = ({ trigger }: Timing): SQL => sql`${trigger}::text = 'ticket.overdue'`;

/** The tickets whose time has come. One that no person has touched, such as an imported one, has no `quiet_since`. */
function hasRunOut(timing: Timing, now: Date, takesResolved: boolean): SQL | undefined {
  const idle = sql`coalesce(${timing.after_hours}::float8, ${DEFAULT_IDLE_HOURS}) * interval '1 hour'`;
  const armed = sql`coalesce(${timing.armed_at}::timestamptz, '-infinity')`;
  const isWaiting = and(inArray(tickets.status, ACTIVE_STATUSES), isNotNull(tickets.waiting_since));
  return and(
    isNotNull(tickets.quiet_since),
    isNull(tickets.snoozed_until),
    inArray(tickets.status, takesResolved ? UNCLOSED_STATUSES : ACTIVE_STATUSES),
    sql`case when ${isOverdueRule(timing)}
      then ${and(isWaiting, lt(tickets.due_at, now))} and ${tickets.due_at} >= ${armed}
      else ${tickets.quiet_since} <= ${now}::timestamptz - ${idle} and ${tickets.quiet_since} > ${armed} - ${idle} end`,
  );
}

export function isDueFor(timer: Timer, now: Date): SQL | undefined {
  const namesResolved = timer.conditions.some(
    ({ field, op, value }) => field === 'status' && op !== 'is_not' && [value].flat().includes('resolved'),
  );
  return hasRunOut(timer, now, namesResolved);
}

const isUnjudgedBy = (rule: Timing & { id: number | SQLWrapper }): SQL =>
  sql`not exists (select from ${ruleWaits} where rule_id = ${rule.id} and ticket_id = ${tickets.id}
    and since = case when ${isOverdueRule(rule)} then ${tickets.waiting_since} else ${tickets.quiet_since} end)`;

/** False if this wait has been dealt with, or the rule has just been switched off or deleted. */
async function claimWait({ db }: Tx, rule: RuleRow, ticketId: number, since: Date | null): Promise<boolean> {
  const { rows } = await db.execute(sql`
    insert into ${ruleWaits} (rule_id, ticket_id, since)
    select id, ${ticketId}::integer, ${since?.toISOString()}::timestamptz from ${rules} where id = ${rule.id} and enabled for key share
    on conflict (ticket_id, rule_id) do update set since = excluded.since, is_unmatched = false
    where rule_waits.since <> excluded.since
    returning 1`);
  return rows.length > 0;
}

/** Has a rule judge again the waits that it has not acted on. */
export async function forgetUnmatchedWaits({ db }: Tx, ruleId: number): Promise<void> {
  await db.delete(ruleWaits).where(and(eq(ruleWaits.rule_id, ruleId), ruleWaits.is_unmatched));
}

async function runTimedRule(
  desk: Desk,
  brand: BrandRow,
  rule: ActiveRule,
  judged: Map<number, number>,
): Promise<void> {
  const left = MAX_WAITS_JUDGED - (judged.get(brand.id) ?? 0);
  if (left === 0) return;
  const { db, clock } = desk;
  // A wait is judged once, so a rule for certain hours holds its tickets until those hours come.
  const inHours = [comparable(isOpen(brand.business_hours, clock.now()))];
  if (rule.tests.some(({ field, holds }) => field === 'in_hours' && !holds(inHours))) return;

  const wait = rule.trigger === 'ticket.overdue' ? 'waiting_since' : 'quiet_since';
  const isDue = and(eq(tickets.brand_id, brand.id), isDueFor(rule, clock.now()));
  const due = await db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(isDue, isUnjudgedBy(rule)))
    .limit(left);
  judged.set(brand.id, (judged.get(brand.id) ?? 0) + due.length);
  // Customers can no longer reach a brand that has lapsed this far.
  if (due.length === 0 || ['soft_deleted', 'hard_deleted'].includes((await standingOf(desk, brand)).stage))
    return;
  for (const { id } of due) {
    await ifStillDue(desk, { brand, id, isDue }, async (tx, loaded) => {
      if (!(await claimWait(tx, rule, id, loaded.ticket[wait]))) return;
      if (await applyRules(tx, brand, [rule], loaded)) return;
      await tx.db
        .update(ruleWaits)
        .set({ is_unmatched: true })
        .where(and(eq(ruleWaits.rule_id, rule.id), eq(ruleWaits.ticket_id, id)));
    });
  }
}

export async function sweepTimedRules(desk: Desk): Promise<void> {
  // It spares the many rules with nothing to do a statement each.
  const hasWork = sql`(select true from ${tickets} where ${and(
    eq(tickets.brand_id, rules.brand_id),
    hasRunOut(rules, desk.clock.now(), true),
    isUnjudgedBy(rules),
  )} limit 1)`;
  const timed = await desk.db
    .select({ rule: rules, brand: brands })
    .from(rules)
    .innerJoin(brands, eq(brands.id, rules.brand_id))
    .where(and(rules.enabled, inArray(rules.trigger, TIMED_TRIGGERS), isNull(brands.deleted_at), hasWork))
    .orderBy(asc(rules.after_hours), asc(rules.id));
  const judged = new Map<number, number>();
  await runSweeps(
    desk,
    timed.map(
      ({ rule, brand }) =>
        () =>
          runTimedRule(desk, brand, { ...rule, tests: compile(rule.conditions) }, judged),
    ),
  );
}
