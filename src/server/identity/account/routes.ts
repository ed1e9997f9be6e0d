import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { account } from '#contracts/identity/account/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import type { Router } from '#server/app/access/router.ts';
import { deleteAccount } from '#server/app/account/delete-account.ts';
import { avatarWallet, balanceOf } from '#server/billing/wallet/ledger.ts';
import { brandRecordsOf } from '#server/brands/brand/records.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/http/errors.ts';
import { users, type UserRow } from '../auth/schema.ts';
import { endSession, endSessionsOf } from '../auth/sessions.ts';
import { userRecord } from '../auth/users.ts';
import { changePassword, confirmPasswordReset, requestPasswordReset } from './change-password.ts';
import { describeDevice, sessionsOf } from './devices.ts';

async function accountRecord(desk: Desk, user: UserRow): Promise<z.output<typeof account>> {
  return {
    ...userRecord(user),
    lastLogin: user.last_login_at,
    accountCreated: user.created_at,
    imNotifications: user.im_notifications,
    brands: await brandRecordsOf(desk, user.id),
    accountBalance: desk.config.billing ? await balanceOf(desk, avatarWallet(user.avatar_uuid)) : undefined,
  };
}

function settingsRoutes(route: Router): void {
  route('GET /account', async ({ desk, caller }) => ({ account: await accountRecord(desk, caller.user) }));

  route('PUT /account', async ({ desk, caller: { user }, body }) => {
    const changes = {
      im_notifications: body.imNotifications ?? user.im_notifications,
      date_format: body.dateFormat ?? user.date_format,
    };
    await desk.db.update(users).set(changes).where(eq(users.id, user.id));
    return {
      success: true,
      message: 'Account saved',
      account: await accountRecord(desk, { ...user, ...changes }),
    };
  });

  route('DELETE /account', async ({ desk, caller }) => {
    await transact(desk, (tx) => deleteAccount(tx, caller.user));
    return { success: true, message: 'Your account was deleted.' };
  });

  route('GET /preferences', ({ caller }) => ({ preferences: { dateFormat: caller.user.date_format } }));

  route('PUT /preferences', async ({ desk, caller, body }) => {
    await desk.db.update(users).set({ date_format: body.dateFormat }).where(eq(users.id, caller.user.id));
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

export function accountRoutes(route: Router): void {
  settingsRoutes(route);
  securityRoutes(route);
}
