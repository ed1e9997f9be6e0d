import type { FastifyRequest } from 'fastify';
import { mac } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

const REMEMBERED = 10_000;
/** In memory only, because nothing stored may say who asked. */
const counted = new Set<string>();

/** Whether this address has said the same today, so that pressing a button twice counts once. */
export function isRepeat(desk: Desk, { ip }: FastifyRequest, what: unknown[]): boolean {
  const key = mac(desk, 'tally', JSON.stringify([ip, desk.clock.now().toDateString(), ...what]));
  if (counted.has(key)) return true;
  if (counted.size >= REMEMBERED) counted.clear();
  counted.add(key);
  return false;
}
