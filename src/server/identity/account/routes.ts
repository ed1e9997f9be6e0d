import { plural } from '#contracts/platform/text.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { endSession, endSessionsOf } from '../auth/sessions.ts';
import { savePreferences } from '../auth/users.ts';
import { changePassword, confirmPasswordReset, requestPasswordReset } from './change-password.ts';
import { describeDevice, sessionsOf } from './devices.ts';
import { secondFactorRoutes } from './second-factor-routes.ts';

function preferenceRoutes(route: Router): void {
  route('GET /preferences', ({ caller }) => ({ preferences: { dateFormat: caller.user.date_format } }));

  route('PUT /preferences', async ({ desk, caller, body }) => {
    await savePreferences(desk, caller.user.id, { date_format: body.dateFormat });
    return { success: true, message: 'Preferences saved', preferences: body };
  });
}

function securityRoutes(route: Router): void {
  route('PATCH /account/password', async ({ desk, caller, body }) => {
    await changePassword(desk, caller, body);
    return { success: true, message: 'Password changed successfully!' };
  });

  route('POST /account/request-password-reset', async ({ desk, caller }) => {
    await requestPasswordReset(desk, caller);
    return { success: true, message: 'Reset code sent in-world! Please check your avatar.' };
  });

  route('POST /account/confirm-password-reset', async ({ desk, caller, body }) => {
    await confirmPasswordReset(desk, caller, body);
    return { success: true, message: 'Password reset successfully!' };
  });

  route('GET /account/sessions', async ({ desk, caller }) => ({
    sessions: (await sessionsOf(desk, caller.user.id))
      .map((row) => ({
        ...row,
        device: describeDevice(row.user_agent),
        is_current: row.id === caller.sessionId,
      }))
      .sort((a, b) => Number(b.is_current) - Number(a.is_current)),
  }));

  route('DELETE /account/sessions', async ({ desk, caller }) => {
    const ended = await endSessionsOf(desk, caller.user.id, caller.sessionId);
    return { success: true, message: `Signed out of ${plural(ended, 'other device')}.` };
  });

  route('DELETE /account/sessions/:session', async ({ desk, caller, params }) => {
    if ((await endSession(desk, caller.user.id, params.session)) === 0)
      throw notFound('That device is not signed in.');
    return { success: true, message: 'The device was signed out.' };
  });
}

export function accountSettingsRoutes(route: Router): void {
  preferenceRoutes(route);
  securityRoutes(route);
  secondFactorRoutes(route);
}
