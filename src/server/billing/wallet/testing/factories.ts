import { randomUUID } from 'node:crypto';
import { transact } from '#server/platform/desk/desk.ts';
import type { Client } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { avatarWallet, balanceOf, brandWallet } from '../ledger.ts';
import { creditPayment } from '../top-up.ts';

export const BILLING_ON = { BILLING: 'on' };

/** Credits an avatar, as the terminal's report would. */
export function topUp(t: TestDesk, { uuid }: { uuid: string }, amount_l: number) {
  return transact(t.desk, (tx) => creditPayment(tx, { id: randomUUID(), payer: uuid, amount_l }));
}

export const personalBalance = (t: TestDesk, { uuid }: { uuid: string }) =>
  balanceOf(t.desk, avatarWallet(uuid));
export const brandBalance = (t: TestDesk, { id }: { id: number }) => balanceOf(t.desk, brandWallet(id));

export function transfer(
  who: Client,
  brand: { id: number },
  amount_l: unknown,
  direction = 'to_brand',
  headers?: Record<string, string>,
) {
  return who.post('/api/wallet/transfer', { brand_id: brand.id, amount_l, direction }, headers);
}
