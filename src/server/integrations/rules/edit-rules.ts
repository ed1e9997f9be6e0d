import { isDeepStrictEqual } from 'node:util';
import { and, asc, eq, inArray } from 'drizzle-orm';
import type { z } from 'zod';
import type {
  Condition,
  rule as ruleSchema,
  RuleFields,
  RuleTest,
} from '#contracts/integrations/rules/routes.ts';
import { DEFAULT_IDLE_HOURS, RULE_LIMITS } from '#contracts/integrations/rules/vocabulary.ts';
import { id } from '#contracts/platform/fields.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { updateBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { products } from '#server/commerce/products/schema.ts';
import { staffTopic, topicsOf } from '#server/content/topics/queries.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash, type Edit } from '#server/platform/edits.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import { dismissFailures, failuresOf } from './failures.ts';
import { rules, type RuleRow } from './schema.ts';
import { settleActions, settleConditions, type Names } from './settle-values.ts';
import { forgetUnmatchedWaits } from './timed-rules.ts';

type RuleRecord = z.output<typeof ruleSchema>;

export async function rulesOf(
  desk: Desk,
  brandId: number,
  ruleId?: number,
): Promise<(RuleRow & RuleRecord)[]> {
  const which = and(eq(rules.brand_id, brandId), ruleId === undefined ? undefined : eq(rules.id, ruleId));
  const rows = await desk.db.select().from(rules).where(which).orderBy(asc(rules.id));
  const failures = await failuresOf(
    desk,
    rows.map((rule) => rule.id),
  );
  return rows.map((rule) => ({ ...rule, failures: failures.filter(({ rule_id }) => rule_id === rule.id) }));
}

export async function requireRule(
  desk: Desk,
  brandId: number,
  ruleId: number,
): Promise<RuleRow & RuleRecord> {
  const [rule] = await rulesOf(desk, brandId, ruleId);
  if (!rule) throw notFound('Rule not found');
  return rule;
}

export async function namesFor(desk: Desk, brandId: number, conditions: Condition[] = []): Promise<Names> {
  const ids = conditions
    .flatMap(({ field, value }) => (field === 'product' ? value : []))
    .flatMap((value) => id.safeParse(value).data ?? []);
  const named = await desk.db
    .select()
    .from(products)
    .where(and(eq(products.brand_id, brandId), inArray(products.id, ids)));
  return {
    team: await teamOf(desk, brandId),
    topics: (await topicsOf(desk, brandId)).map(staffTopic),
    products: new Map(named.map((product) => [product.id, product.name])),
  };
}

export function idleHoursOf({ trigger, after_hours, days }: RuleTest, before?: number | null): number | null {
  if (trigger !== 'ticket.idle') return null;
  return after_hours ?? (days ? Math.round(days * 24) : (before ?? DEFAULT_IDLE_HOURS));
}

/** Tells every process that its copy of the brand's rules is out of date. */
async function restamp(tx: Tx, { brand }: ActingMember): Promise<void> {
  const active = await tx.db.$count(rules, and(eq(rules.brand_id, brand.id), rules.enabled));
  await updateBrand(tx, brand, { rules_stamp: active > 0 ? randomKey() : null });
}

/** Returns its id. */
export async function addRule(tx: Tx, actor: ActingMember, fields: RuleFields): Promise<number> {
  const brand_id = actor.brand.id;
  if ((await tx.db.$count(rules, eq(rules.brand_id, brand_id))) >= RULE_LIMITS.rules)
    throw conflict(`A brand can have ${RULE_LIMITS.rules} rules at most.`, 'too_many_rules');
  const { name, trigger, conditions = [], enabled = true } = fields;
  const names = await namesFor(tx, brand_id, conditions);
  const created_at = tx.clock.now();
  const added = await tx.db
    .insert(rules)
    .values({
      brand_id,
      name,
      trigger,
      after_hours: idleHoursOf(fields),
      conditions: settleConditions(names, conditions),
      actions: settleActions(names, fields.actions),
      enabled,
      armed_at: fields.include_backlog ? null : created_at,
      created_at,
    })
    .returning();
  await restamp(tx, actor);
  await recordAudit(tx, actor, 'settings.rule_changed', { name, deed: 'Added' });
  return theRow(added).id;
}

export async function changeRule(
  tx: Tx,
  actor: ActingMember,
  ruleId: number,
  edit: Partial<RuleFields> & Edit,
): Promise<void> {
  const before = await requireRule(tx, actor.brand.id, ruleId);
  requireNoClash(before, edit);
  const { name = before.name, trigger = before.trigger, enabled = before.enabled } = edit;
  const names = await namesFor(tx, actor.brand.id, edit.conditions);
  const after_hours = idleHoursOf({ ...edit, trigger }, before.after_hours);
  const conditions = edit.conditions ? settleConditions(names, edit.conditions) : before.conditions;
  const actions = edit.actions ? settleActions(names, edit.actions) : before.actions;

  const isSameTest = isDeepStrictEqual(
    [trigger, after_hours, conditions],
    [before.trigger, before.after_hours, before.conditions],
  );
  const armed_at = isSameTest && before.enabled ? before.armed_at : tx.clock.now();
  await tx.db
    .update(rules)
    .set({
      name,
      trigger,
      after_hours,
      conditions,
      actions,
      enabled,
      armed_at: edit.include_backlog ? null : armed_at,
    })
    .where(eq(rules.id, ruleId));
  if (edit.include_backlog) await forgetUnmatchedWaits(tx, ruleId);
  if (!isSameTest || !isDeepStrictEqual(actions, before.actions)) await dismissFailures(tx, ruleId);
  await restamp(tx, actor);
  const switched = enabled ? 'Switched on' : 'Switched off';
  await recordAudit(tx, actor, 'settings.rule_changed', {
    name,
    deed: enabled === before.enabled ? 'Changed' : switched,
  });
}

export async function deleteRule(tx: Tx, actor: ActingMember, ruleId: number): Promise<void> {
  const { name } = await requireRule(tx, actor.brand.id, ruleId);
  await tx.db.delete(rules).where(eq(rules.id, ruleId));
  await restamp(tx, actor);
  await recordAudit(tx, actor, 'settings.rule_changed', { name, deed: 'Deleted' });
}
