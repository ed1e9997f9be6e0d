import type { FastifyReply, FastifyRequest } from 'fastify';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { lookUpAvatar } from '#server/grid/avatars/look-up.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { bearerToken } from '#server/platform/http/router.ts';
import { signToken, tokenSubject } from '#server/platform/http/tokens.ts';
import { unauthorized, type Refusal } from '#server/platform/refusal.ts';
import { cookieOptions } from './cookies.ts';
import { hashNewPassword, setPassword } from './passwords.ts';
import type { UserRow } from './schema.ts';
import { secondFactorOf } from './second-factor.ts';
import { ensureUser } from './users.ts';

const COOKIE = 'rezdesk_setup';
const LIFETIME = 15 * MINUTE;

const noProof = (): Refusal => unauthorized('Verify an in-world access code before you set a password.');

/** Proof that the caller is this avatar, good only for choosing its first password. */
export async function issueSetupProof(desk: Desk, reply: FastifyReply, avatarUuid: string): Promise<string> {
  const token = await signToken(
    desk,
    'password-setup',
    { sub: avatarUuid },
    later(desk.clock.now(), LIFETIME),
  );
  void reply.setCookie(COOKIE, token, cookieOptions(desk, LIFETIME));
  return token;
}

async function provenUuid(desk: Desk, request: FastifyRequest): Promise<string | undefined> {
  const fromBearer = await tokenSubject(desk, 'password-setup', bearerToken(request));
  return fromBearer ?? tokenSubject(desk, 'password-setup', request.cookies[COOKIE]);
}

export async function setFirstPassword(
  desk: Desk,
  reply: FastifyReply,
  { avatarName, password }: { avatarName: string; password: string },
): Promise<UserRow> {
  const uuid = await provenUuid(desk, reply.request);
  const found = uuid === undefined ? undefined : await lookUpAvatar(desk, avatarName);
  if (found?.result !== 'found' || found.avatar.uuid !== uuid) throw noProof();
  const passwordHash = await hashNewPassword(password, 'password');
  const user = await transact(desk, async (tx) => {
    const row = await ensureUser(tx, found.avatar);
    if (row.password_hash || (await secondFactorOf(tx, row.id))) throw noProof();
    await setPassword(tx, row, passwordHash);
    return { ...row, password_hash: passwordHash };
  });
  void reply.clearCookie(COOKIE, cookieOptions(desk, 0));
  return user;
}
