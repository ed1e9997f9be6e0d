import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Desk } from '../desk/desk.ts';
import { tooMany, type Refusal } from '../refusal.ts';

export interface Uploader {
  address: string;
  brand: string;
  caller: string;
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Takes a place for an upload, and returns the function that gives it back. Undefined when there is none. */
    admitUpload: (from: Uploader) => (() => void) | undefined;
  }
}

/** Someone on whose behalf a place is held, and how many they may hold while `free` are left. */
type Share = [holder: string, most: (free: number) => number];

function places(
  inAll: number,
  onChange: (taken: number) => void,
): (shares: Share[]) => (() => void) | undefined {
  const held = new Map<string, number>();
  let taken = 0;
  const change = (shares: Share[], by: number): void => {
    for (const [holder] of shares) {
      const count = (held.get(holder) ?? 0) + by;
      if (count > 0) held.set(holder, count);
      else held.delete(holder);
    }
    onChange((taken += by));
  };
  onChange(0);
  return (shares) => {
    const free = inAll - taken;
    if (free <= 0 || shares.some(([holder, most]) => (held.get(holder) ?? 0) >= most(free))) return undefined;
    change(shares, 1);
    return () => change(shares, -1);
  };
}

export function noRoom(reply: FastifyReply, problem: string): Refusal {
  void reply.header('retry-after', 5);
  return tooMany(`${problem} Try again in a few seconds.`);
}

/**
 * Limits what a caller can hold for as long as they like: sockets, and uploads on their way in. No hook that waits
 * may come before it, or a socket could close before its place is taken, and never return it.
 */
export function limitCapacity(app: FastifyInstance, { config: { limits, rateLimits }, metrics }: Desk): void {
  const perAddress = (address: string, limit: number): Share => [
    `address ${address}`,
    () => (rateLimits ? limit : Infinity),
  ];
  const socketPlace = places(limits.sockets, (taken) =>
    metrics?.set('rezdesk_sockets', 'Open live channels', taken),
  );
  const uploadPlace = places(limits.uploads, (taken) =>
    metrics?.set('rezdesk_uploads', 'Uploads in flight', taken),
  );

  // A share shrinks with what is free. One caller can take half, and one brand three quarters, of what others leave.
  app.decorate('admitUpload', ({ address, brand, caller }: Uploader) =>
    uploadPlace([
      perAddress(address, Math.ceil(limits.uploads / 4)),
      [`caller ${caller}`, (free) => free],
      [`brand ${brand}`, (free) => 3 * free],
    ]),
  );
  app.addHook('onRequest', (request, reply, done) => {
    if (!request.ws) return done();
    const leave = socketPlace([perAddress(request.ip, limits.socketsPerAddress)]);
    if (!leave) return done(noRoom(reply, 'Too many pages are open on this desk.'));
    request.raw.socket.once('close', leave);
    done();
  });
}
