import type { Router } from '#server/platform/http/router.ts';
import { requireNotBanned } from './bans.ts';
import { checkSignInCode, sendSignInCode } from './code-login.ts';
import { issueSetupProof, setFirstPassword } from './first-password.ts';
import { checkLogin } from './password-login.ts';
import { hashNewPassword } from './passwords.ts';
import { secondFactorOf } from './second-factor.ts';
import { endSession, renewSession } from './sessions.ts';
import { answerChallenge, resetPassword, signIn } from './sign-in.ts';
import { ensureUser, userRecord } from './users.ts';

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
    if (user.password_hash || (await secondFactorOf(desk, user.id))) {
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
    await resetPassword(desk, await ensureUser(desk, avatar), passwordHash);
    return { success: true, message: 'Password reset successful!' };
  });

  route('POST /verify-second-factor', ({ desk, reply, body }) => answerChallenge(desk, reply, body));
}
