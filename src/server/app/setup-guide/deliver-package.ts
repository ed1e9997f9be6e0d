import { plural } from '#contracts/platform/text.ts';
import { HOUR } from '#contracts/platform/time.ts';
import { isPackageOnHand, isRelayOnline, queuePackage, relayOffline } from '#server/grid/outbox/outbox.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';

const PACKAGES_PER_AVATAR = { max: 3, windowMs: HOUR };

export async function deliverPackage(tx: Tx, to: string): Promise<void> {
  if (!(await isRelayOnline(tx))) throw relayOffline();
  if (!(await isPackageOnHand(tx))) {
    throw conflict(
      "This desk's operator has not boxed a setup package. You can do without: the setup guide's scripts work in any object.",
      'no_package',
    );
  }
  const allowance = { key: `package:${to}`, ...PACKAGES_PER_AVATAR };
  await spendOrRefuse(
    tx,
    allowance,
    (minutes) =>
      `The package was already sent. Look in your inventory's Objects folder, or try again in ${plural(minutes, 'minute')}.`,
  );
  await queuePackage(tx, to);
}
