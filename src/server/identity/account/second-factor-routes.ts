import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { siteName } from '#server/platform/site/content.ts';
import { enrolment, newRecoveryCodes } from '../auth/authenticator.ts';
import { rememberBrowser } from '../auth/browsers.ts';
import { withSecondFactor } from '../auth/prove-second-factor.ts';
import { cancelSetup, confirmSetup, setupOf, startSetup } from '../auth/second-factor-setup.ts';
import { saveSecondFactor, secondFactorOf } from '../auth/second-factor.ts';
import { tellUser } from '../notifications/tell-user.ts';
import { requireOwnPassword } from './change-password.ts';

const asker = 'signed-in';

export function secondFactorRoutes(route: Router): void {
  route('GET /account/second-factor', async ({ desk, caller }) => {
    const [factor, setup] = [await secondFactorOf(desk, caller.user.id), await setupOf(desk, caller)];
    return {
      is_on: factor !== undefined,
      recovery_codes_left: factor?.recovery_hashes.length ?? 0,
      setup: setup ? enrolment(desk, setup.seed, await siteName(desk), caller.user.avatar_name) : null,
    };
  });

  route('POST /account/second-factor/setup', async ({ desk, caller, body }) => {
    await requireOwnPassword(desk, caller, body.currentPassword);
    await startSetup(desk, caller);
    return { success: true, message: 'Add the key to your authenticator app.' };
  });

  route('DELETE /account/second-factor/setup', async ({ desk, caller }) => {
    await cancelSetup(desk, caller.user.id);
    return { success: true, message: 'The set-up was cancelled.' };
  });

  route('POST /account/second-factor/turn-on', ({ desk, caller, reply, body }) =>
    transact(desk, async (tx) => {
      const recovery_codes = await confirmSetup(tx, caller, body.code);
      await rememberBrowser(tx, reply, caller.user.avatar_uuid);
      return { recovery_codes };
    }),
  );

  route('POST /account/second-factor/recovery-codes', ({ desk, caller: { user }, body: { code } }) =>
    withSecondFactor(desk, { user, asker, code }, async (tx, factor) => {
      const { codes, recovery_hashes } = newRecoveryCodes(tx);
      await saveSecondFactor(tx, user, { ...factor, recovery_hashes });
      return { recovery_codes: codes };
    }),
  );

  route('POST /account/second-factor/turn-off', ({ desk, caller: { user }, body: { code } }) =>
    withSecondFactor(desk, { user, asker, code }, async (tx) => {
      await saveSecondFactor(tx, user, null);
      await tellUser(tx, user, { kind: 'account.second_factor_off', values: {} });
      return { success: true, message: 'Two-step login is off.' };
    }),
  );
}
