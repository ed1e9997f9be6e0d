import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { id } from '#contracts/platform/fields.ts';
import { PRESENCE_STATES, type Announcement } from '#contracts/platform/live.ts';
import { SECOND } from '#contracts/platform/time.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { readersOf } from '../tickets/readers.ts';
import { tickets } from '../tickets/schema.ts';

/** For one socket. What it sends beyond this is dropped. */
export const ANNOUNCEMENTS = { max: 40, windowMs: 10 * SECOND };

const announcement = z.object({
  type: z.literal('presence'),
  brandId: id,
  ticketId: id,
  state: z.enum(PRESENCE_STATES),
});

function read(frame: string): Announcement | undefined {
  try {
    return announcement.parse(JSON.parse(frame));
  } catch {
    return undefined;
  }
}

async function passOn(desk: Desk, user: UserRow, tab: string, said: Announcement): Promise<void> {
  const [ticket] = await desk.db
    .select()
    .from(tickets)
    .where(and(eq(tickets.id, said.ticketId), eq(tickets.brand_id, said.brandId)));
  const readers = ticket ? (await readersOf(desk, ticket)).map((reader) => reader.user.id) : [];
  if (!readers.includes(user.id)) return;
  sendLive(
    desk,
    readers.filter((reader) => reader !== user.id).map((reader) => `user:${reader}` as const),
    { ...said, tab, user: { id: user.id, name: user.avatar_name, uuid: user.avatar_uuid } },
  );
}

/**
 * Passes a member's announcements on to the others who may see the ticket. Only their pages keep track of who is
 * where, so it does not matter which process holds a socket.
 */
export function relayPresence(desk: Desk, socket: WebSocket, user: UserRow): void {
  const tab = randomUUID();
  let window = { endsAt: 0, used: 0 };
  let last: Announcement | undefined;
  // One after the other, so that `left` cannot overtake `typing`.
  let turn = Promise.resolve();
  const relay = (said: Announcement): void => {
    last = said;
    turn = turn
      .then(() => (desk.events.isStopping() ? undefined : passOn(desk, user, tab, said)))
      .catch((err: unknown) => {
        // Nothing waits for it, so a desk that stops may close its database first.
        if (!desk.events.isStopping()) desk.log.error({ err }, 'Presence could not be passed on');
      });
  };

  socket.on('message', (data: Buffer) => {
    const now = desk.clock.now().getTime();
    if (now >= window.endsAt) window = { endsAt: now + ANNOUNCEMENTS.windowMs, used: 0 };
    const said = ++window.used <= ANNOUNCEMENTS.max && read(data.toString());
    if (said) relay(said);
  });
  socket.on('close', () => {
    if (last && last.state !== 'left') relay({ ...last, state: 'left' });
  });
}
