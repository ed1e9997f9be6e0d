import { randomUUID } from 'node:crypto';
import { SECOND } from '#contracts/platform/time.ts';
import { NULL_KEY } from '../lsl/values.ts';
import type { Mishap, Payment } from './bank.ts';
import { define, type Functions } from './define-function.ts';
import type { Script } from './script.ts';
import { slidingWindow } from './throttles.ts';
import { INTEGERS } from './vocabulary.ts';

function refusalOf({ grid, object, permissions }: Script, { from, to, amount }: Payment): string | undefined {
  if (object.deeded) return 'GROUP_OWNED';
  if (permissions?.by !== from || !(permissions.mask & INTEGERS.PERMISSION_DEBIT))
    return 'MISSING_PERMISSION_DEBIT';
  if (amount < 1) return 'INVALID_AMOUNT';
  const throttle = `payments of ${from} in ${object.region}`;
  if (!grid.allows(throttle, () => slidingWindow(30, 30 * SECOND))) return 'THROTTLED';
  if (!grid.avatars.has(to)) return 'LINDENDOLLAR_ENTITYDOESNOTEXIST';
  return (grid.bank.balances.get(from) ?? amount) < amount ? 'LINDENDOLLAR_INSUFFICIENTFUNDS' : undefined;
}

function transfer(script: Script, to: string, amount: number): string {
  const { grid, object } = script;
  const { bank } = grid;
  const payment = { id: randomUUID(), from: object.owner, to, amount, at: grid.now() };
  const tag = refusalOf(script, payment);
  const mishap: Mishap | undefined = tag ? { tag } : bank.mishap(payment);
  if (!mishap || mishap.isPaid) {
    bank.payments.push(payment);
    const balance = bank.balances.get(payment.from);
    if (balance !== undefined) bank.balances.set(payment.from, balance - amount);
    grid.deliver(to, { kind: 'money', from: object.name, text: `L$${amount}` });
  }
  const deliver = object.expectAnswer();
  const data = mishap ? mishap.tag : `${to},${amount}`;
  if (data !== undefined)
    grid.clock.after(grid.answerMs, () =>
      deliver({ name: 'transaction_result', args: [payment.id, Number(!mishap), data] }),
    );
  return payment.id;
}

function requestPermissions(script: Script, by: string, wanted: number): undefined {
  const { grid, object } = script;
  const mask = by === object.owner && !object.deeded && !grid.bank.wary.has(by) ? wanted : 0;
  script.permissions = { by, mask };
  script.post({ name: 'run_time_permissions', args: [mask] });
}

export const moneyFunctions: Functions = {
  llRequestPermissions: define(['key', 'integer'], 'void', requestPermissions),
  llGetPermissions: define([], 'integer', ({ permissions }) => permissions?.mask ?? 0),
  llGetPermissionsKey: define([], 'key', ({ permissions }) => permissions?.by ?? NULL_KEY),
  llTransferLindenDollars: define(['key', 'integer'], 'key', transfer),
};
