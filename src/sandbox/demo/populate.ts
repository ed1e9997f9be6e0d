import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { createPairingCode } from '#server/features/inworld/pairing.ts';
import { sandboxAvatars, sandboxObjects } from '#server/features/sandbox/schema.ts';
import { transact, type Desk } from '#server/platform/desk.ts';
import { PAIRING_ENTRY } from '../rez-device.ts';

const OPERATOR_NAME = 'Sample Operator';

/** Fills a new demo database with the sample data and its objects, all or nothing. */
export async function populateOnce(desk: Desk): Promise<void> {
  if ((await desk.db.$count(sandboxObjects)) > 0) return;
  const { seedSampleData } = await import('../sample-data/seed.ts');
  await transact(desk, async (tx) => {
    const { avatars, kiosks } = await seedSampleData(tx);
    const operator = { uuid: randomUUID(), name: OPERATOR_NAME };
    await tx.db
      .insert(sandboxAvatars)
      .values([...avatars, operator])
      .onConflictDoNothing();
    const objects = [
      {
        owner_uuid: operator.uuid,
        setup: { kind: 'relay', code: '' } as const,
      },
      ...kiosks.map(({ owner_uuid, brand_id, hud_secret }) => ({
        owner_uuid,
        setup: { kind: 'kiosk', code: hud_secret, brandId: brand_id } as const,
      })),
    ];
    await tx.db
      .insert(sandboxObjects)
      .values(objects.map((object) => ({ id: randomUUID(), linkset_data: {}, ...object })));
  });
}

/** Gives the relay a new code unless it has a key, which it also lacks after a first start that was killed. */
export async function prepareRelay(desk: Desk): Promise<void> {
  const [relay] = await desk.db
    .select()
    .from(sandboxObjects)
    .where(sql`${sandboxObjects.setup}->>'kind' = 'relay'`);
  if (!relay || PAIRING_ENTRY in relay.linkset_data) return;
  const setup = { ...relay.setup, code: await createPairingCode(desk, 'relay') };
  await desk.db.update(sandboxObjects).set({ setup }).where(eq(sandboxObjects.id, relay.id));
}
