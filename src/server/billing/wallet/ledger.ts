import { eq, sql } from 'drizzle-orm';
import { lindens } from '#contracts/platform/lindens.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { findUser } from '#server/identity/auth/users.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { Refusal } from '#server/platform/refusal.ts';
import {
  ledgerEntries,
  ledgerPostings,
  wallets,
  type Account,
  type EntryRow,
  type Wallet,
} from './schema.ts';

export const avatarWallet = (uuid: string): Wallet => `avatar:${uuid}`;
export const brandWallet = (brandId: number): Wallet => `brand:${brandId}`;

const isWallet = (account: Account): account is Wallet => account.includes(':');
export const holderOf = (wallet: Wallet): string => wallet.slice(wallet.indexOf(':') + 1);
export const isPersonal = (wallet: Wallet): boolean => wallet.startsWith('avatar:');

/**
 * Every change to a balance, a plan or a subscription takes its turn at this one lock. They are rare and short,
 * and one lock cannot deadlock with itself. Take a brand's lock before it, never after.
 */
export async function lockMoney({ db }: Tx): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('rezdesk.money'))`);
}

export async function balanceOf({ db }: Desk, wallet: Wallet): Promise<number> {
  const [row] = await db.select().from(wallets).where(eq(wallets.account, wallet));
  return row?.balance_l ?? 0;
}

function shortfall(wallet: Wallet, balance: number, amount: number): Refusal {
  const whose = isPersonal(wallet) ? 'The personal balance' : 'The brand balance';
  const message = `${whose} is ${lindens(balance)}, which is ${lindens(amount - balance)} short of ${lindens(amount)}.`;
  return new Refusal(409, 'insufficient_balance', message, { shortfall_l: amount - balance });
}

async function announce(tx: Tx, wallet: Wallet): Promise<void> {
  if (!isPersonal(wallet)) return announceBrandChange(tx, Number(holderOf(wallet)), 'wallet');
  const user = await findUser(tx, holderOf(wallet));
  if (user) sendLive(tx, [`user:${user.id}`], { type: 'wallet' });
}

async function changeBalance(tx: Tx, account: Wallet, change: number): Promise<void> {
  const before = await balanceOf(tx, account);
  if (before + change < 0) throw shortfall(account, before, -change);
  await tx.db.insert(wallets).values({ account, balance_l: 0 }).onConflictDoNothing();
  await tx.db
    .update(wallets)
    .set({ balance_l: sql`${wallets.balance_l} + ${change}` })
    .where(eq(wallets.account, account));
  await announce(tx, account);
}

type Movement = Omit<typeof ledgerEntries.$inferInsert, 'id' | 'created_at'> & { from: Account; to: Account };

/** The only way that L$ move. Call it in the transaction of whatever they pay for. */
export async function post(tx: Tx, { from, to, ...movement }: Movement): Promise<EntryRow> {
  await lockMoney(tx);
  const postings = [
    { account: from, change_l: -movement.amount_l },
    { account: to, change_l: movement.amount_l },
  ];
  for (const { account, change_l } of postings) {
    if (isWallet(account)) await changeBalance(tx, account, change_l);
  }
  const entry = theRow(
    await tx.db
      .insert(ledgerEntries)
      .values({ ...movement, created_at: tx.clock.now() })
      .returning(),
  );
  await tx.db.insert(ledgerPostings).values(postings.map((posting) => ({ ...posting, entry_id: entry.id })));
  return entry;
}
