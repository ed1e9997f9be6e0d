import { eq, lte } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { theRow } from '../database/engine.ts';
import { prepared, type Placeholders } from '../database/prepared.ts';
import { transact, type Desk, type Tx } from '../desk/desk.ts';
import { conflict } from '../refusal.ts';
import { idempotencyKeys } from './schema.ts';

export interface IdempotencyClaim {
  /** The caller's key, scoped to the caller and the call. */
  key: string;
  /** A digest of what was asked. */
  fingerprint: string;
}

const claimKey = prepared(
  ({ key, fingerprint, expires_at }: Placeholders<IdempotencyClaim & { expires_at: Date }>, db) =>
    db
      .insert(idempotencyKeys)
      .values({ key, fingerprint, expires_at })
      .onConflictDoNothing()
      .returning({ key: idempotencyKeys.key }),
);

const keepResult = prepared(($: Placeholders<{ key: string; result: { value: unknown } }>, db) =>
  db.update(idempotencyKeys).set({ result: $.result }).where(eq(idempotencyKeys.key, $.key)),
);

/**
 * Runs `work` in a transaction, once for each key. A repeat waits for the first and gets its result, which
 * must therefore survive JSON: return ids, and load the records afterwards.
 */
export function once<T>(
  desk: Desk,
  claim: IdempotencyClaim | undefined,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  return transact(desk, async (tx) => {
    if (!claim) return work(tx);
    const [won] = await claimKey(tx, { ...claim, expires_at: later(tx.clock.now(), DAY) });
    if (won) {
      const value = await work(tx);
      await keepResult(tx, { key: claim.key, result: { value } });
      return value;
    }
    const first = theRow(
      await tx.db.select().from(idempotencyKeys).where(eq(idempotencyKeys.key, claim.key)),
    );
    if (first.fingerprint !== claim.fingerprint) {
      throw conflict(
        'This Idempotency-Key was already used for a different request.',
        'idempotency_key_reused',
      );
    }
    return first.result?.value as T;
  });
}

export async function sweepIdempotencyKeys({ db, clock }: Desk): Promise<void> {
  await db.delete(idempotencyKeys).where(lte(idempotencyKeys.expires_at, clock.now()));
}
