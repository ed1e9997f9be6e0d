import { isNull } from 'drizzle-orm';
import type { SandboxObject, SandboxWorld } from '#contracts/app/sandbox/routes.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { countQueuedJobs, isRelayOnline } from '#server/grid/outbox/outbox.ts';
import { avatarOnGrid } from './acts.ts';
import type { World } from './world.ts';

export async function describeRelay({ desk, relay }: World): Promise<SandboxWorld['relay']> {
  return { running: relay.running, online: await isRelayOnline(desk), queued: await countQueuedJobs(desk) };
}

export function describeAvatars({ grid }: World): SandboxWorld['avatars'] {
  return [...grid.avatars.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export async function describeObjects(world: World): Promise<SandboxObject[]> {
  const known = await world.desk.db
    .select({ id: brands.id, name: brands.name })
    .from(brands)
    .where(isNull(brands.deleted_at));
  return [...world.devices.values()].map(({ id, setup, object }) => ({
    id,
    kind: setup.kind,
    name: object.name,
    owner: avatarOnGrid(world, object.owner),
    brand: known.find((brand) => brand.id === setup.brandId) ?? null,
    text: object.hoverText,
  }));
}
