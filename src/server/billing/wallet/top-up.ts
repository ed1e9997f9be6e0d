import { eq } from 'drizzle-orm';
import { findUser } from '#server/identity/auth/users.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { avatarWallet, lockMoney, post } from './ledger.ts';
import { ledgerEntries } from './schema.ts';

export interface Payment {
  id: string;
  payer: string;
  amount_l: number;
}

/** Credits a payment to its payer, who needs no account. False if it was credited before. */
export async function creditPayment(tx: Tx, { id, payer, amount_l }: Payment): Promise<boolean> {
  await lockMoney(tx);
  if ((await tx.db.$count(ledgerEntries, eq(ledgerEntries.payment_id, id))) > 0) return false;
  await post(tx, {
    kind: 'topup',
    from: 'terminal',
    to: avatarWallet(payer),
    amount_l,
    payment_id: id,
    description: `Top-up at the terminal, receipt ${id.slice(0, 8)}`,
  });
  const user = await findUser(tx, payer);
  if (user?.password_hash) {
    await notify(tx, [user.id], {
      kind: 'wallet.topped_up',
      values: { amount_l },
      link: '/dashboard?view=myAccount',
    });
  }
  return true;
}
