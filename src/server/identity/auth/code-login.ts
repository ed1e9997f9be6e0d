import type { FastifyRequest } from 'fastify';
import { lookUpAvatar, requireAvatar } from '#server/grid/avatars/look-up.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { relayHeardSince } from '#server/grid/outbox/outbox.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict, Refusal } from '#server/platform/refusal.ts';
import { askerOf } from './browsers.ts';
import { noSuchCode, redeemCode, sendCode, type CodeRequest } from './codes.ts';

const ACTION = 'sign in or reset your password';

async function signInCode(desk: Desk, request: FastifyRequest, { uuid }: Avatar): Promise<CodeRequest> {
  return { avatarUuid: uuid, purpose: 'sign-in', asker: await askerOf(desk, request, uuid) };
}

export async function sendSignInCode(desk: Desk, request: FastifyRequest, avatarName: string): Promise<void> {
  // Waiting mends a relay that is offline, but not a desk that has none.
  if (!(await relayHeardSince(desk, new Date(0)))) {
    throw conflict(
      'This desk has no relay to send codes. Its operator must first open the setup link that the server prints.',
      'relay_offline',
    );
  }
  const avatar = await requireAvatar(desk, avatarName, 'avatarName');
  await sendCode(desk, await signInCode(desk, request, avatar), ACTION);
}

async function replaceSpentCode(desk: Desk, wanted: CodeRequest, refusal: Refusal): Promise<never> {
  await sendCode(desk, wanted, ACTION).catch((error: unknown) => {
    throw error instanceof Refusal ? refusal : error;
  });
  throw new Refusal(400, refusal.code, 'Too many wrong tries. A new code was sent in-world.', {
    ...refusal.extras,
    newCodeSent: true,
  });
}

/** The avatar that the code was sent to. When its tries run out, a new one is sent. */
export async function checkSignInCode(
  desk: Desk,
  request: FastifyRequest,
  { avatarName, code }: { avatarName: string; code: string },
): Promise<Avatar> {
  // A former name leads to the same avatar here as it did when the code was sent.
  const found = await lookUpAvatar(desk, avatarName);
  if (found.result !== 'found') throw noSuchCode();
  const wanted = await signInCode(desk, request, found.avatar);
  await redeemCode(desk, wanted, code).catch((error: unknown) => {
    if (error instanceof Refusal && error.extras.remainingAttempts === 0) {
      return replaceSpentCode(desk, wanted, error);
    }
    throw error;
  });
  return found.avatar;
}
