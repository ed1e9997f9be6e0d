import { desc, isNotNull } from 'drizzle-orm';
import { updateBrand } from '#server/brands/brand/change-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { banAvatar, liftBan } from '../moderation/bans.ts';
import { liftSuspension, lockHostedBrand, suspendBrand } from '../moderation/suspension.ts';
import { logAct } from './log.ts';

const named = ({ name, id }: BrandRow): string => `${name} (#${id})`;

export function moderationRoutes(route: Router): void {
  route('PUT /operator/brands/:brandId/suspension', ({ desk, caller, params, body: { reason } }) =>
    transact(desk, async (tx) =>
      logAct(
        tx,
        caller.user,
        `Suspended ${named(await suspendBrand(tx, params.brandId, reason))}: ${reason}`,
      ),
    ),
  );

  route('DELETE /operator/brands/:brandId/suspension', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logAct(tx, caller.user, `Lifted the suspension of ${named(await liftSuspension(tx, params.brandId))}`),
    ),
  );

  route('PUT /operator/brands/:brandId/stranger-limit', ({ desk, caller, params, body: { limit } }) =>
    transact(desk, async (tx) => {
      const brand = await updateBrand(tx, await lockHostedBrand(tx, params.brandId), {
        stranger_limit: limit,
      });
      return logAct(
        tx,
        caller.user,
        `Set the daily limit on IMs to strangers for ${named(brand)} to ${limit ?? 'the standard one'}`,
      );
    }),
  );

  route('GET /operator/bans', async ({ desk: { db } }) => ({
    bans: await db.select().from(users).where(isNotNull(users.banned_at)).orderBy(desc(users.banned_at)),
  }));

  route('POST /operator/bans', async ({ desk, caller, body }) => {
    const avatar = await requireAvatar(desk, body.avatar, 'avatar');
    return transact(desk, async (tx) => {
      const suspended = (await banAvatar(tx, avatar, body.reason)).map(named).join(', ');
      return logAct(
        tx,
        caller.user,
        `Banned ${avatar.name}${suspended && `, and suspended ${suspended}`}: ${body.reason}`,
      );
    });
  });

  route('DELETE /operator/bans/:uuid', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logAct(tx, caller.user, `Lifted the ban on ${(await liftBan(tx, params.uuid)).avatar_name}`),
    ),
  );
}
