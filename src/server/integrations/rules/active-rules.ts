import { and, asc, eq } from 'drizzle-orm';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { compile, type Test } from './matching.ts';
import { rules, type RuleRow } from './schema.ts';

export interface ActiveRule extends RuleRow {
  tests: Test[];
}

const MAX_BRANDS = 500;

/** By brand, the longest loaded first. */
const copies = new Map<number, { stamp: string; rules: ActiveRule[] }>();

/** A brand's rules that are on. They are read again only when its row, which every request reads, has a new stamp. */
export async function activeRules({ db }: Desk, { id, rules_stamp: stamp }: BrandRow): Promise<ActiveRule[]> {
  if (stamp === null) return [];
  const copy = copies.get(id);
  if (copy?.stamp === stamp) return copy.rules;

  const rows = await db
    .select()
    .from(rules)
    .where(and(eq(rules.brand_id, id), rules.enabled))
    .orderBy(asc(rules.id));
  const active = rows.map((rule) => ({ ...rule, tests: compile(rule.conditions) }));
  copies.delete(id);
  const [oldest] = copies.keys();
  if (oldest !== undefined && copies.size >= MAX_BRANDS) copies.delete(oldest);
  copies.set(id, { stamp, rules: active });
  return active;
}
