import { z } from 'zod';
import { amount } from '#contracts/billing/wallet/routes.ts';
import { line } from '#contracts/platform/fields.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound } from '#server/brands/brand/queries.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { avatarWallet, brandWallet, post } from './ledger.ts';
import type { EntryRow, Wallet } from './schema.ts';

export interface Adjustment {
  holder: { avatarUuid: string } | { brandId: number };
  /** Negative to take L$ away. */
  change_l: number;
  /** The holder reads it in their history. */
  reason: string;
}

function checked<T>(schema: z.ZodType<T>, value: unknown, field: string): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw invalid(error.issues[0]?.message ?? 'Invalid input', field);
  return data;
}

async function walletOf(
  tx: Tx,
  holder: Adjustment['holder'],
): Promise<{ wallet: Wallet; brand_name?: string }> {
  if ('avatarUuid' in holder) {
    const uuid = checked(
      z.guid("That is not an avatar's UUID").toLowerCase(),
      holder.avatarUuid,
      'avatarUuid',
    );
    return { wallet: avatarWallet(uuid) };
  }
  const brand = await lockBrand(tx, holder.brandId);
  if (brand.purged_at) throw brandNotFound();
  return { wallet: brandWallet(brand.id), brand_name: brand.name };
}

/** The operator's correction. It is a new entry, and cannot take a wallet below nothing. */
export async function adjustBalance(
  tx: Tx,
  operator: UserRow,
  { holder, change_l, reason }: Adjustment,
): Promise<EntryRow> {
  const amount_l = checked(amount, Math.abs(change_l), 'change_l');
  const why = checked(line('Reason', 200), reason, 'reason');
  const description = `Adjustment: ${why}`;
  const { wallet, brand_name } = await walletOf(tx, holder);
  const [from, to] = change_l > 0 ? (['adjustments', wallet] as const) : ([wallet, 'adjustments'] as const);
  if ('brandId' in holder) {
    await recordAudit(tx, { brand: { id: holder.brandId }, user: operator }, 'money.adjusted', {
      change_l,
      reason: why,
    });
  }
  return post(tx, { kind: 'adjustment', from, to, amount_l, description, brand_name, actor_id: operator.id });
}

/** Notes that the operator has paid L$ back in-world, by hand, and takes them out of the holder's balance. */
export async function recordRepayment(
  tx: Tx,
  operator: UserRow,
  { holder, amount_l, reason }: Omit<Adjustment, 'change_l'> & { amount_l: number },
): Promise<EntryRow> {
  const { wallet, brand_name } = await walletOf(tx, holder);
  if ('brandId' in holder)
    await recordAudit(tx, { brand: { id: holder.brandId }, user: operator }, 'money.repaid', {
      amount_l,
      reason,
    });
  const description = `Repaid in-world: ${reason}`;
  return post(tx, {
    kind: 'repayment',
    from: wallet,
    to: 'repayments',
    amount_l,
    description,
    brand_name,
    actor_id: operator.id,
  });
}
