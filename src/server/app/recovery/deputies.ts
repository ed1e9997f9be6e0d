import { runsDesk, setDeputy } from '#server/identity/auth/operators.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { findUser, lockUser } from '#server/identity/auth/users.ts';
import { tellUser } from '#server/identity/notifications/tell-user.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';

export async function appointDeputy(tx: Tx, userId: number): Promise<void> {
  const user = await lockUser(tx, userId);
  if (runsDesk(user))
    throw conflict(`${user.avatar_name} is ${user.is_operator ? 'the operator' : 'a deputy'} already.`);
  await setDeputy(tx, user.id, true);
  await tellUser(tx, user, { kind: 'account.deputy', values: { isDeputy: true } }, '/operator');
}

export async function removeDeputy(tx: Tx, uuid: string): Promise<UserRow> {
  const user = await findUser(tx, uuid);
  if (!user?.is_deputy) throw notFound('That avatar is not a deputy.');
  await setDeputy(tx, user.id, false);
  await noteWithdrawal(tx, 'deputy', { uuid: user.avatar_uuid });
  await tellUser(tx, user, { kind: 'account.deputy', values: { isDeputy: false } });
  return user;
}
