import { eq, like, lte, sql } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { theRow } from '../database/engine.ts';
import type { Desk } from '../desk/desk.ts';
import type { Phrase } from '../languages/say.ts';
import { tooMany } from '../refusal.ts';
import { allowances } from './schema.ts';

export interface Allowance {
  key: string;
  max: number;
  windowMs: number;
}

export interface Spending {
  allowed: boolean;
  remaining: number;
  minutesToReset: number;
}

/**
 * Counts one use, atomically. The window opens at the first use and starts over at the last one allowed.
 * To count a failure, call it outside the transaction that the failure rolls back.
 */
export async function spend({ db, clock }: Desk, { key, max, windowMs }: Allowance): Promise<Spending> {
  const now = clock.now();
  const lapsed = lte(allowances.resets_at, now);
  const { used, resets_at } = theRow(
    await db
      .insert(allowances)
      .values({ key, used: 1, resets_at: later(now, windowMs) })
      .onConflictDoUpdate({
        target: allowances.key,
        set: {
          used: sql`case when ${lapsed} then 1 else least(${allowances.used}, ${max}) + 1 end`,
          resets_at: sql`case when ${lapsed} or ${allowances.used} + 1 = ${max}
            then excluded.resets_at else ${allowances.resets_at} end`,
        },
      })
      .returning(),
  );
  return {
    allowed: used <= max,
    remaining: Math.max(0, max - used),
    minutesToReset: Math.ceil((resets_at.getTime() - now.getTime()) / MINUTE),
  };
}

/** Counts one use, or refuses in these words, which are given the minutes until the next. */
export async function spendOrRefuse(
  desk: Desk,
  allowance: Allowance,
  wording: (minutes: number) => string | Phrase,
): Promise<void> {
  const { allowed, minutesToReset } = await spend(desk, allowance);
  if (!allowed) throw tooMany(wording(minutesToReset));
}

export async function giveBack({ db }: Desk, key: string): Promise<void> {
  await db
    .update(allowances)
    .set({ used: sql`greatest(${allowances.used} - 1, 0)` })
    .where(eq(allowances.key, key));
}

export async function resetAllowances({ db }: Desk, keyPrefix: string): Promise<void> {
  await db.delete(allowances).where(like(allowances.key, `${keyPrefix.replace(/[\\%_]/g, '\\$&')}%`));
}

export async function sweepAllowances({ db, clock }: Desk): Promise<void> {
  await db.delete(allowances).where(lte(allowances.resets_at, clock.now()));
}
