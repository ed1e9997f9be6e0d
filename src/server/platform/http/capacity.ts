import type { EventEmitter } from 'node:events';
import type { FastifyInstance } from 'fastify';
import type { Desk } from '../desk/desk.ts';
import { tooMany } from '../refusal.ts';

/** Takes a place until `holder` closes. False when there is none. */
type Admit = (address: string, holder: EventEmitter) => boolean;

function places(inAll: number, perAddress: number, onChange: (taken: number) => void): Admit {
  const held = new Map<string, number>();
  let taken = 0;
  const change = (address: string, by: number): void => {
    const count = (held.get(address) ?? 0) + by;
    if (count > 0) held.set(address, count);
    else held.delete(address);
    onChange((taken += by));
  };
  onChange(0);
  return (address, holder) => {
    if (taken >= inAll || (held.get(address) ?? 0) >= perAddress) return false;
    change(address, 1);
    holder.once('close', () => change(address, -1));
    return true;
  };
}

/**
 * Limits what holds memory for as long as the caller likes: sockets, and uploads on their way in. No hook that waits
 * may come before it, or a connection could close before its place is taken, and never return it.
 */
export function limitCapacity(app: FastifyInstance, { config: { limits, rateLimits }, metrics }: Desk): void {
  const share = (limit: number): number => (rateLimits ? limit : Infinity);
  const admitSocket = places(limits.sockets, share(limits.socketsPerAddress), (taken) =>
    metrics?.set('rezdesk_sockets', 'Open live channels', taken),
  );
  const admitUpload = places(limits.uploads, share(Math.ceil(limits.uploads / 4)), (taken) =>
    metrics?.set('rezdesk_uploads', 'Uploads in flight', taken),
  );
  app.addHook('onRequest', (request, reply, done) => {
    let refusal: string | undefined;
    if (request.ws) {
      if (!admitSocket(request.ip, request.raw.socket)) refusal = 'Too many pages are open on this desk.';
    } else if (/^\s*multipart\//i.test(request.headers['content-type'] ?? '')) {
      if (!admitUpload(request.ip, reply.raw)) refusal = 'Too many uploads are under way.';
    }
    if (!refusal) return done();
    void reply.header('retry-after', 5);
    done(tooMany(`${refusal} Try again in a few seconds.`));
  });
}
