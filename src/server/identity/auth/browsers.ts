import { and, eq, gt } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, later } from '#contracts/platform/time.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { cookieOptions } from './cookies.ts';
import { knownBrowsers } from './schema.ts';

const COOKIE = 'rezdesk_browser';
const LIFETIME = 365 * DAY;

/**
 * Whose allowance an attempt counts against. A browser that has signed in as this avatar has its own, so a
 * stranger who uses up the shared one cannot lock it out.
 */
export async function askerOf(
  { db, clock }: Desk,
  request: FastifyRequest,
  avatarUuid?: string,
): Promise<string> {
  const cookie = request.cookies[COOKIE];
  if (!cookie || !avatarUuid) return 'anyone';
  const browser = sha256(cookie);
  const matches = and(
    eq(knownBrowsers.avatar_uuid, avatarUuid),
    eq(knownBrowsers.browser, browser),
    gt(knownBrowsers.expires_at, clock.now()),
  );
  return (await db.$count(knownBrowsers, matches)) > 0 ? browser : 'anyone';
}

export async function rememberBrowser(desk: Desk, reply: FastifyReply, avatarUuid: string): Promise<void> {
  const given = reply.request.cookies[COOKIE];
  const cookie = given && /^[0-9a-f]{32}$/.test(given) ? given : randomKey();
  const expires_at = later(desk.clock.now(), LIFETIME);
  await desk.db
    .insert(knownBrowsers)
    .values({ avatar_uuid: avatarUuid, browser: sha256(cookie), expires_at })
    .onConflictDoUpdate({ target: [knownBrowsers.avatar_uuid, knownBrowsers.browser], set: { expires_at } });
  void reply.setCookie(COOKIE, cookie, cookieOptions(desk, LIFETIME));
}

export async function forgetBrowsers({ db }: Desk, avatarUuid: string): Promise<void> {
  await db.delete(knownBrowsers).where(eq(knownBrowsers.avatar_uuid, avatarUuid));
}
