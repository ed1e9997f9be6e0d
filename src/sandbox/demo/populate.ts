import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { holdsKey } from '../rez-device.ts';
import { sandboxAvatars, sandboxObjects, sandboxStoreAvatars } from './schema.ts';

const OPERATOR_NAME = 'Sample Operator';
const OPERATOR_OBJECTS = ['relay', 'terminal'] as const;

/** Fills a new demo database with the sample data and its objects, all or nothing. */
export async function populateOnce(desk: Desk): Promise<void> {
  if ((await desk.db.$count(sandboxObjects)) > 0) return;
  const { seedSampleData } = await import('../sample-data/seed.ts');
  await transact(desk, async (tx) => {
    const { avatars, kiosks, boxes, storeAvatar } = await seedSampleData(tx);
    const operator = { uuid: randomUUID(), name: OPERATOR_NAME };
    await tx.db
      .insert(sandboxAvatars)
      .values([...avatars, operator, storeAvatar])
      .onConflictDoNothing();
    await tx.db.insert(sandboxStoreAvatars).values(storeAvatar);
    const objects = [
      ...OPERATOR_OBJECTS.map((kind) => ({ owner_uuid: operator.uuid, setup: { kind, code: '' } })),
      ...kiosks.map(({ owner_uuid, brand_id, hud_secret }) => ({
        owner_uuid,
        setup: { kind: 'kiosk', code: hud_secret, brandId: brand_id } as const,
      })),
      ...boxes,
    ];
    await tx.db
      .insert(sandboxObjects)
      .values(objects.map((object) => ({ id: randomUUID(), linkset_data: {}, ...object })));
  });
}

/** Gives the operator's objects new codes unless they have keys, which they also lack after a first start that was killed. */
export async function prepareOperatorObjects(desk: Desk): Promise<void> {
  for (const kind of OPERATOR_OBJECTS) {
    const [object] = await desk.db
      .select()
      .from(sandboxObjects)
      .where(sql`${sandboxObjects.setup}->>'kind' = ${kind}`);
    if (!object || holdsKey(Object.entries(object.linkset_data))) continue;
    const setup = { ...object.setup, code: await createPairingCode(desk, kind) };
    await desk.db.update(sandboxObjects).set({ setup }).where(eq(sandboxObjects.id, object.id));
  }
}
