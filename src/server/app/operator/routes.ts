import { desc } from 'drizzle-orm';
import type { SiteContent } from '#contracts/platform/site/routes.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { revokeWithScript } from '#server/brands/kiosks/revoke-kiosk.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { kitFor } from '#server/grid/devices/scripts.ts';
import { isPackageOnHand } from '#server/grid/outbox/outbox.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { applyEdit } from '#server/platform/edits.ts';
import type { Router } from '#server/platform/http/router.ts';
import { readSiteContent, writeSiteContent } from '#server/platform/site/content.ts';
import { prepareSiteLogo, setSiteLogo } from '#server/platform/site/logo.ts';
import { restoreBrand } from '../brand-deletion/restore-brand.ts';
import { announcementRoutes } from './announcement-routes.ts';
import { correctionRoutes } from './correction-routes.ts';
import { objectHealth, outboxHealth } from './health.ts';
import { hostedBrands } from './hosted-brands.ts';
import { logAct, logCorrection } from './log.ts';
import { metricsRoute } from './metrics.ts';
import { operatorMoneyRoutes } from './money-routes.ts';
import { pairedObjects } from './objects.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';
import { requireTheOperator } from './policy.ts';
import { operatorActs } from './schema.ts';
import { finishSetup, handOutFirstRelay } from './setup-link.ts';
import { takingsRoutes } from './takings-routes.ts';

export function operatorRoutes(route: Router): void {
  route('POST /setup/relay', ({ desk, body }) => handOutFirstRelay(desk, body.code));

  route('POST /setup/finish', async ({ desk, body }) => ({ operator: await finishSetup(desk, body.code) }));

  route('GET /operator/health', async ({ desk }) => ({
    ...(await objectHealth(desk)),
    has_package: await isPackageOnHand(desk),
    outbox: await outboxHealth(desk),
  }));

  route('GET /operator/objects', async ({ desk, query }) => ({
    objects: await pairedObjects(desk, query.page),
    pages: pagesOf(await desk.db.$count(devices, isPaired)),
  }));

  route('POST /operator/objects', async ({ desk, caller, body: { kind } }) => {
    requireTheOperator(caller.user);
    if (kind === 'terminal') requireBilling(desk);
    const code = await transact(desk, async (tx) => {
      await logAct(tx, caller.user, `Took a pairing code for a ${kind}`);
      return createPairingCode(tx, kind);
    });
    return kitFor(desk, kind, code);
  });

  route('DELETE /operator/objects/:objectId', ({ desk, caller, params }) =>
    transact(desk, async (tx) => {
      const { id, kind, region } = await revokeWithScript(tx, params.objectId);
      if (kind === 'relay' || kind === 'terminal') requireTheOperator(caller.user);
      return logAct(tx, caller.user, `Revoked ${kind} #${id}${region && ` in ${region}`}`);
    }),
  );

  route('GET /operator/brands', ({ desk, query }) => hostedBrands(desk, query));

  route('POST /operator/restore', ({ desk, caller, body: { brand_id } }) =>
    transact(desk, async (tx) => {
      await restoreBrand(tx, brand_id);
      return logCorrection(
        tx,
        caller.user,
        `Restored ${(await brandById(tx, brand_id)).name} (#${brand_id})`,
      );
    }),
  );

  route('PUT /operator/site', ({ desk, caller, body }) =>
    transact(desk, async (tx) => {
      const current = await readSiteContent(tx);
      await writeSiteContent(
        tx,
        applyEdit<SiteContent>(current, { ...body, guarantee: body.guarantee ?? current.guarantee }),
      );
      return logAct(tx, caller.user, 'Changed the public pages');
    }),
  );

  route('POST /operator/site/logo', async ({ desk, caller, uploads }) => {
    const png = await prepareSiteLogo(uploads);
    return transact(desk, async (tx) => {
      await setSiteLogo(tx, png);
      return logAct(tx, caller.user, "Changed the site's logo");
    });
  });

  route('DELETE /operator/site/logo', ({ desk, caller }) =>
    transact(desk, async (tx) => {
      await setSiteLogo(tx, null);
      return logAct(tx, caller.user, "Removed the site's logo");
    }),
  );

  route('GET /operator/log', async ({ desk: { db }, query }) => ({
    acts: await db
      .select()
      .from(operatorActs)
      .orderBy(desc(operatorActs.id))
      .limit(PAGE_SIZE)
      .offset(offsetOf(query.page)),
    pages: pagesOf(await db.$count(operatorActs)),
  }));

  operatorMoneyRoutes(route);
  takingsRoutes(route);
  correctionRoutes(route);
  announcementRoutes(route);
  metricsRoute(route);
}
