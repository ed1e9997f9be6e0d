import type { Scene } from '#server/testing/access.ts';
import { makeTicket } from './factories.ts';

/** A ticket of the scene's customer that every member can see, as it is the representative's. */
export async function sceneTicket({ t, brand, staff, customer }: Scene) {
  const ticket = await makeTicket(t, brand, { customer, assignee: staff.representative });
  return { ...ticket, params: { ticketId: ticket.id } };
}

/** Prepares a call about that ticket. */
export const onTicket = (body?: unknown) => async (scene: Scene) => ({
  params: (await sceneTicket(scene)).params,
  body,
});
