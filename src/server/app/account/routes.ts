import { z } from 'zod';
import { account } from '#contracts/app/account/routes.ts';
import { brandRecordsOf } from '#server/billing/subscriptions/brand-records.ts';
import { avatarWallet, balanceOf } from '#server/billing/wallet/ledger.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { secondFactorOf } from '#server/identity/auth/second-factor.ts';
import { savePreferences, userRecord } from '#server/identity/auth/users.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { conflict } from '#server/platform/refusal.ts';
import { deleteAccount } from './delete-account.ts';

async function accountRecord(desk: Desk, user: UserRow): Promise<z.output<typeof account>> {
  return {
    ...userRecord(user),
    lastLogin: user.last_login_at,
    accountCreated: user.created_at,
    imNotifications: user.im_notifications,
    imDigestHours: user.im_digest_hours,
    brands: await brandRecordsOf(desk, user.id),
    accountBalance: desk.config.billing ? await balanceOf(desk, avatarWallet(user.avatar_uuid)) : undefined,
  };
}

export function accountRoutes(route: Router): void {
  route('GET /account', async ({ desk, caller }) => ({ account: await accountRecord(desk, caller.user) }));

  route('PUT /account', async ({ desk, caller: { user }, body }) => {
    const changes = {
      im_notifications: body.imNotifications ?? user.im_notifications,
      im_digest_hours: body.imDigestHours === undefined ? user.im_digest_hours : body.imDigestHours,
      date_format: body.dateFormat ?? user.date_format,
    };
    await savePreferences(desk, user.id, changes);
    return {
      success: true,
      message: 'Account saved',
      account: await accountRecord(desk, { ...user, ...changes }),
    };
  });

  route('DELETE /account', async ({ desk, caller }) => {
    await transact(desk, async (tx) => {
      // The wallet outlasts the account, so deleting it would be a way to shed the second factor without a code.
      if (await secondFactorOf(tx, caller.user.id))
        throw conflict('Turn off two-step login first.', 'second_factor_on');
      await deleteAccount(tx, caller.user);
    });
    return { success: true, message: 'Your account was deleted.' };
  });
}
