import { lte } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { deviceRequests, pairingCodes } from './schema.ts';

export async function sweepDevices({ db, clock }: Desk): Promise<void> {
  await db.delete(deviceRequests).where(lte(deviceRequests.expires_at, clock.now()));
  await db.delete(pairingCodes).where(lte(pairingCodes.expires_at, clock.now()));
}
