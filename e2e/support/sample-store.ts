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

/** Of a sample ticket that has replies, a note and an image. */
export const SUBJECT = 'Colour HUD does nothing on the Aster jacket';

export async function sampleStore(world: World) {
  const owner = await sampleOwner(world);
  const [ticket] = (await owner.get(`/brands/1/tickets?search=${encodeURIComponent(SUBJECT)}`)).tickets;
  return { owner, ticket, ids: { brandId: 1, ticketId: ticket.id, agentId: ticket.assigned_to } };
}
