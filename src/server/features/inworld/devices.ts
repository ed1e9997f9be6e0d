import { and, eq, isNull } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk.ts';
import { devices } from './schema.ts';

export async function revokeKiosks({ db, clock }: Desk, brandId: number): Promise<void> {
  await db
    .update(devices)
    .set({ revoked_at: clock.now() })
    .where(and(eq(devices.kind, 'kiosk'), eq(devices.brand_id, brandId), isNull(devices.revoked_at)));
}
