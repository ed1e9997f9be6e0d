import { randomUUID } from 'node:crypto';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { operatorActs } from './schema.ts';

/** Call it in the transaction of the act. Returns `deed`, which is also what the operator is told. */
export async function logAct(
  { db, clock }: Tx,
  operator: UserRow,
  deed: string,
): Promise<{ success: true; message: string }> {
  await db
    .insert(operatorActs)
    .values({ user_id: operator.id, operator_name: operator.avatar_name, deed, created_at: clock.now() });
  return { success: true, message: deed };
}

/** For an act that gives or takes L$, time or a brand. If a restore loses it, the operator is told. */
export const logCorrection: typeof logAct = async (tx, operator, deed) => {
  await noteWithdrawal(tx, 'correction', { deed, at: tx.clock.now().toISOString() }, { about: randomUUID() });
  return logAct(tx, operator, deed);
};
