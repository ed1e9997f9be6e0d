import { runsDesk } from '#server/identity/auth/operators.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { forbidden } from '#server/platform/refusal.ts';

/** For what would let a deputy take the desk: a relay reads every login code, and a terminal keeps the L$. */
export function requireTheOperator(user: UserRow): void {
  if (!user.is_operator) throw forbidden('Only the operator can do that, not a deputy.');
}

/** A deputy takes nothing from the operator or another deputy. */
export const mayActOn = (actor: UserRow, holder: UserRow): boolean =>
  actor.is_operator || (actor.is_deputy && !runsDesk(holder));

export function requireMayActOn(actor: UserRow, holder: UserRow): void {
  if (!mayActOn(actor, holder)) throw forbidden('A deputy cannot do that to the operator or a deputy.');
}
