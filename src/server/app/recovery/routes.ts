import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { findOperators } from '#server/identity/auth/operators.ts';
import { signIn } from '#server/identity/auth/sign-in.ts';
import { findUser } from '#server/identity/auth/users.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { logAct } from '../operator/log.ts';
import { requireTheOperator } from '../operator/policy.ts';
import { requireAccount } from './account-of.ts';
import { appointDeputy, removeDeputy } from './deputies.ts';
import { cancelRemoval, listRemovals, startRemoval } from './factor-removals.ts';
import { redeemLoginLink } from './login-link.ts';
import { logCancellation } from './notice.ts';
import { cancelTransfer, listTransfers, startTransfer } from './transfers.ts';

export function recoveryRoutes(route: Router): void {
  route('GET /operator/access', async ({ desk }) => ({
    deputies: (await findOperators(desk)).filter(({ is_deputy }) => is_deputy),
    transfers: await listTransfers(desk),
    removals: await listRemovals(desk),
  }));

  route('POST /operator/deputies', async ({ desk, caller, body }) => {
    requireTheOperator(caller.user);
    const deputy = await requireAccount(desk, body.avatar);
    return transact(desk, async (tx) => {
      await appointDeputy(tx, deputy.id);
      return logAct(tx, caller.user, `Made ${deputy.avatar_name} a deputy`);
    });
  });

  route('DELETE /operator/deputies/:uuid', ({ desk, caller, params }) => {
    requireTheOperator(caller.user);
    return transact(desk, async (tx) =>
      logAct(tx, caller.user, `Removed the deputy ${(await removeDeputy(tx, params.uuid)).avatar_name}`),
    );
  });

  route('POST /operator/brands/:brandId/transfer', async ({ desk, caller: { user }, params, body }) => {
    const heir = await requireAccount(desk, body.avatar);
    return transact(desk, async (tx) =>
      logAct(tx, user, await startTransfer(tx, user, params.brandId, heir, body.reason)),
    );
  });

  route('DELETE /operator/brands/:brandId/transfer', ({ desk, caller, params }) =>
    transact(desk, async (tx) => logCancellation(tx, caller.user, await cancelTransfer(tx, params.brandId))),
  );

  route('DELETE /brands/:brandId/operator-transfer', ({ desk, caller }) =>
    changeBrand(desk, caller, 'brand', async (tx, { brand, user }) =>
      logCancellation(tx, user, await cancelTransfer(tx, brand.id)),
    ),
  );

  route('POST /operator/second-factor-removals', async ({ desk, caller: { user }, body }) => {
    const holder = await requireAccount(desk, body.avatar);
    return transact(desk, async (tx) =>
      logAct(tx, user, await startRemoval(tx, user, holder.id, body.reason)),
    );
  });

  route('DELETE /operator/second-factor-removals/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logCancellation(tx, caller.user, await cancelRemoval(tx, await findUser(tx, params.uuid))),
    ),
  );

  route('DELETE /account/second-factor/removal', ({ desk, caller: { user } }) =>
    transact(desk, async (tx) => logCancellation(tx, user, await cancelRemoval(tx, user))),
  );

  route('POST /verify-link', async ({ desk, reply, body }) => ({
    ...(await signIn(desk, reply, await redeemLoginLink(desk, body.code))),
    message: 'Login successful!',
  }));
}
