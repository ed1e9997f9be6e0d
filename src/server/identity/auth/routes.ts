import type { FastifyReply } from 'fastify';
import type { User } from '#contracts/identity/auth/routes.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { rememberBrowser } from './browsers.ts';
import { checkSignInCode, sendSignInCode } from './code-login.ts';
import { issueSetupProof, setFirstPassword } from './first-password.ts';
import { checkLogin } from './password-login.ts';
import { hashNewPassword, holdPassword, setPassword } from './passwords.ts';
import type { UserRow } from './schema.ts';
import { endSession, renewSession, startSession } from './sessions.ts';
import { ensureUser, requireNotBanned, userRecord } from './users.ts';

async function signIn(
  desk: Desk,
  reply: FastifyReply,
  user: UserRow,
): Promise<{ user: User; token: string }> {
  const token = await transact(desk, async (tx) => {
    await holdPassword(tx, user);
    return startSession(tx, user.id, reply.request.headers['user-agent'] ?? '');
  });
  await rememberBrowser(desk, reply, user.avatar_uuid);
  return { user: userRecord(user), token };
}

export function authRoutes(route: Router): void {
  route('GET /me', async ({ desk, caller }) => ({
    user: userRecord(caller.user),
    token: await renewSession(desk, caller.sessionId),
  }));

  route('POST /login', async ({ desk, request, reply, body }) => {
    const user = await checkLogin(desk, request, body);
    return { ...(await signIn(desk, reply, user)), message: 'Login successful!' };
  });

  route('POST /logout', async ({ desk, caller }) => {
    await endSession(desk, caller.user.id, caller.sessionId);
    return { success: true, message: 'You are logged out.' };
  });

  route('POST /send-code', async ({ desk, request, body }) => {
    await sendSignInCode(desk, request, body.avatarName);
    return { success: true, message: 'Code sent in-world. Please check your avatar.' };
  });

  route('POST /verify-code', async ({ desk, request, reply, body }) => {
    const user = await ensureUser(desk, await checkSignInCode(desk, request, body));
    requireNotBanned(user);
    if (user.password_hash) {
      return { ...(await signIn(desk, reply, user)), isNewUser: false, message: 'Login successful!' };
    }
    const token = await issueSetupProof(desk, reply, user.avatar_uuid);
    return { user: userRecord(user), token, isNewUser: true, message: 'Choose a password to finish.' };
  });

  route('POST /setup-password', async ({ desk, reply, body }) => {
    const user = await setFirstPassword(desk, reply, body);
    return { ...(await signIn(desk, reply, user)), message: 'Password setup successful!' };
  });

  route('POST /reset-password', async ({ desk, request, body }) => {
    // The password is judged first, so that a weak one does not cost the code.
    const passwordHash = await hashNewPassword(body.newPassword, 'newPassword');
    const avatar = await checkSignInCode(desk, request, body);
    await transact(desk, async (tx) => setPassword(tx, await ensureUser(tx, avatar), passwordHash));
    return { success: true, message: 'Password reset successful!' };
  });
}
