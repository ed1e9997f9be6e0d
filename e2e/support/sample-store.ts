import { SAMPLE_STAFF } from '#sandbox/sample-data/staff.ts';
import type { World } from './world.ts';

/** The sample store's owner, who is also the demo's operator. */
export async function sampleOwner(world: World) {
  const { name, password } = SAMPLE_STAFF[0]!;
  const { user, token } = await world.call('POST', '/login', { avatarName: name, password });
  return {
    storage: { token, user: JSON.stringify(user) },
    get: (path: string) => world.call('GET', path, undefined, token),
  };
}
