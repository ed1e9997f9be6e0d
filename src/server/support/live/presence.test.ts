import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeTeam, makeTicket } from '../tickets/testing/factories.ts';
import { ANNOUNCEMENTS } from './presence.ts';

const t = useDesk();

async function stage() {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const ticket = await makeTicket(t, brand);
  const [speaker, listener] = [await openSocket(t, owner.token), await openSocket(t, manager.token)];
  return {
    brand,
    owner,
    rep,
    ticket,
    speaker,
    listener,
    says: (state: string) => ({ type: 'presence', brandId: brand.id, ticketId: ticket.id, state }),
    heard: async () => (await listener.received()).map(({ state }) => state),
  };
}

test('presence reaches only the others who may see the ticket, and ends with the socket', async () => {
  const { owner, rep, ticket, speaker, listener, says, heard } = await stage();
  const stranger = (await makeBrand(t)).owner;
  const outsiders = await Promise.all(
    [rep, ticket.customer, stranger].map(({ token }) => openSocket(t, token)),
  );
  for (const outsider of outsiders) {
    outsider.send(says('typing'));
    await outsider.received();
  }
  for (const bad of ['{', 'null', says('dancing'), { ...says('typing'), ticketId: 1e12 }]) speaker.send(bad);
  speaker.send({ ...says('arrived'), user: { name: 'Someone Else' } });
  speaker.send(says('typing'));
  await expect.poll(heard).toEqual(['arrived', 'typing']);
  expect((await listener.received())[0].user).toEqual({ id: owner.id, name: owner.name, uuid: owner.uuid });
  for (const socket of [speaker, ...outsiders]) expect(await socket.received()).toEqual([]);
  speaker.close();
  await expect.poll(heard).toEqual(['arrived', 'typing', 'left']);
});

test('a socket that says too much is ignored for a while', async () => {
  const { speaker, says, heard } = await stage();
  for (let sent = 0; sent < ANNOUNCEMENTS.max + 20; sent++) speaker.send(says('viewing'));
  await speaker.received();
  t.clock.advance(ANNOUNCEMENTS.windowMs);
  speaker.send(says('left'));
  await expect
    .poll(heard, { timeout: 15_000 })
    .toEqual([...Array(ANNOUNCEMENTS.max).fill('viewing'), 'left']);
});
