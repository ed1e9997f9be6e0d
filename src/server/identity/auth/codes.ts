import { randomInt } from 'node:crypto';
import { and, eq, gt, lt, sql, type SQL } from 'drizzle-orm';
import { DAY, HOUR, later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { isRelayOnline, queueCode, relayOffline } from '#server/grid/outbox/outbox.ts';
import { giveBack, spend } from '#server/platform/allowances/allowances.ts';
import { mac, sameSecret } from '#server/platform/crypto.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal, tooMany } from '#server/platform/refusal.ts';
import { siteName } from '#server/platform/site/content.ts';
import { requireAvatarNotBanned } from './bans.ts';
import { accessCodes, type UserRow } from './schema.ts';

const CODE_LIFETIME = 10 * MINUTE;
const TRIES_PER_CODE = 5;
const TRIES_PER_DAY = 20;
const CODES_PER_HOUR = 10;

export interface CodeRequest {
  avatarUuid: string;
  /** What the code allows, with its target where it has one: `sign-in`, `delete-brand:12`. */
  purpose: string;
  /** From `askerOf`. */
  asker: string;
}

/** A code for someone who is signed in. They have their own allowance, which no stranger can use up. */
export function codeForUser({ avatar_uuid }: UserRow, purpose: string): CodeRequest {
  return { avatarUuid: avatar_uuid, purpose, asker: 'signed-in' };
}

const hashOf = (desk: Desk, { avatarUuid, purpose }: CodeRequest, code: string): string =>
  mac(desk, 'access-code', `${avatarUuid} ${purpose} ${code}`);

const codeOf = ({ avatarUuid, purpose, asker }: CodeRequest): SQL | undefined =>
  and(
    eq(accessCodes.avatar_uuid, avatarUuid),
    eq(accessCodes.purpose, purpose),
    eq(accessCodes.asker, asker),
  );

/** Sends a code in-world, in place of any earlier one. `action` finishes "Use it to …". */
export async function sendCode(desk: Desk, request: CodeRequest, action: string): Promise<void> {
  const site = await siteName(desk);
  return sendWordedCode(
    desk,
    request,
    (code) => `Your ${site} code is ${code}. Use it to ${action}. It lasts ten minutes. Never share it.`,
  );
}

export async function sendWordedCode(
  desk: Desk,
  request: CodeRequest,
  word: (code: string) => string,
): Promise<void> {
  await requireAvatarNotBanned(desk, request.avatarUuid);
  if (!(await isRelayOnline(desk))) throw relayOffline();
  const { avatarUuid, purpose, asker } = request;
  await transact(desk, async (tx) => {
    const sends = await spend(tx, {
      key: `codes:${avatarUuid}:${asker}`,
      max: CODES_PER_HOUR,
      windowMs: HOUR,
    });
    if (!sends.allowed) {
      throw tooMany(phrase('refusal.tooManyCodes', { minutes: sends.minutesToReset }));
    }
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    const set = {
      hash: hashOf(tx, request, code),
      tries: 0,
      expires_at: later(tx.clock.now(), CODE_LIFETIME),
    };
    await tx.db
      .insert(accessCodes)
      .values({ avatar_uuid: avatarUuid, purpose, asker, ...set })
      .onConflictDoUpdate({ target: [accessCodes.avatar_uuid, accessCodes.purpose, accessCodes.asker], set });
    await queueCode(tx, avatarUuid, word(code), CODE_LIFETIME);
  });
}

export async function cancelCode({ db }: Desk, request: CodeRequest): Promise<void> {
  await db.delete(accessCodes).where(codeOf(request));
}

export const noSuchCode = (): Refusal =>
  new Refusal(400, 'code_expired', phrase('refusal.codeExpired'), {
    field: 'code',
  });

/** Uses the code up, or refuses. Call it outside any transaction, so that a wrong try stays counted. */
export async function redeemCode(desk: Desk, request: CodeRequest, code: string): Promise<void> {
  const [stored] = await desk.db
    .update(accessCodes)
    .set({ tries: sql`${accessCodes.tries} + 1` })
    .where(
      and(
        codeOf(request),
        lt(accessCodes.tries, TRIES_PER_CODE),
        gt(accessCodes.expires_at, desk.clock.now()),
      ),
    )
    .returning();
  if (!stored) throw noSuchCode();

  const key = `code-tries:${request.avatarUuid}:${request.asker}`;
  const today = await spend(desk, { key, max: TRIES_PER_DAY, windowMs: DAY });
  const isRight = sameSecret(stored.hash, hashOf(desk, request, code));
  if (!today.allowed || (!isRight && today.remaining === 0)) {
    throw tooMany(phrase('refusal.tooManyWrongCodes', { hours: Math.ceil(today.minutesToReset / 60) }));
  }
  if (!isRight) {
    const remainingAttempts = Math.min(TRIES_PER_CODE - stored.tries, today.remaining);

    throw new Refusal(400, 'wrong_code', phrase('refusal.wrongCode', { count: remainingAttempts }), {
      field: 'code',
      remainingAttempts,
    });
  }

  const used = await desk.db
    .delete(accessCodes)
    .where(and(codeOf(request), eq(accessCodes.hash, stored.hash)))
    .returning();
  if (used.length === 0) throw noSuchCode();
  await giveBack(desk, key);
}

export const CODE_SENT = {
  success: true,
  message: 'Code sent in-world. Please check your avatar.',
  expiresIn: CODE_LIFETIME / SECOND,
};
