import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { openUpgraded } from '#server/app/cli/open-desk.ts';
import { loadConfig } from '#server/platform/config.ts';
import { packagePath } from '#server/platform/package-root.ts';
import type { AccessRows, Request, Scene } from '#server/testing/access.ts';
import { startTestDesk, type TestDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeMember, markRelayOnline } from '#server/testing/factories.ts';
import type { DeskProcess } from '../support/desk-process.ts';
import { ACCOUNT_ROWS } from './account-rows.ts';

/** A request that a route would take, on records that were made for it alone. */
export interface Rehearsal extends Request {
  key: string;
  token?: string;
  /** What it uploads. */
  file?: Buffer;
}

export type Prepare = (
  scene: Scene,
) => Promise<Request & { token?: string }> | (Request & { token?: string });

/** The access test has a row for every brand route, so a new route brings its own. */
async function accessRows(): Promise<[string, Prepare][]> {
  const root = packagePath('src/server');
  const features = readdirSync(root).flatMap((area) =>
    readdirSync(join(root, area)).map((feature) => join(root, area, feature)),
  );
  const paths = features.map((feature) => join(feature, 'testing/access-rows.ts')).filter(existsSync);
  const tables = await Promise.all(paths.map((path) => import(path) as Promise<{ rows: AccessRows }>));
  return tables.flatMap(({ rows }) =>
    // The drill's own owner is the operator, and needs no scene.
    Object.entries(rows)
      .filter(([, { allowed }]) => allowed !== 'operator')
      .map(([key, { allowed, prepare }]): [string, Prepare] => [
        key,
        async (scene) => ({
          ...(await prepare?.(scene)),
          ...(allowed === 'customer' && { token: scene.customer.token }),
        }),
      ]),
  );
}

async function fileIn(body: unknown): Promise<Buffer | undefined> {
  const file = body instanceof FormData && [...body.values()].find((value) => value instanceof Blob);
  return file ? Buffer.from(await file.arrayBuffer()) : undefined;
}

async function sceneOn(t: TestDesk): Promise<Scene> {
  const brand = await makeBrand(t);
  const staff = {
    owner: brand.owner,
    'co-owner': await makeMember(t, brand, 'co-owner'),
    manager: await makeMember(t, brand, 'manager'),
    representative: await makeMember(t, brand, 'representative'),
  };
  return { t, brand, staff, customer: await makeCustomer(t, brand), actor: brand.owner };
}

/** Makes the records on a desk that is not yet running, for the routes that are `wanted`. */
export async function rehearse({ env }: DeskProcess, wanted: (key: string) => boolean): Promise<Rehearsal[]> {
  const engine = await openUpgraded(loadConfig(env));
  const t = await startTestDesk({ ...env, BILLING: 'on' }, engine);
  try {
    t.clock.jump(Date.now() - t.clock.now().getTime());
    await markRelayOnline(t);
    const rehearsals: Rehearsal[] = [];
    for (const [key, prepare] of [...(await accessRows()), ...Object.entries(ACCOUNT_ROWS)]) {
      if (!wanted(key)) continue;
      const scene = await sceneOn(t);
      const { params, ...request } = await prepare(scene);
      rehearsals.push({
        key,
        token: scene.actor.token,
        params: { brandId: scene.brand.id, ...params },
        file: await fileIn(request.body),
        ...request,
      });
    }
    // The desk must have nobody to call.
    await t.db.execute(sql`update webhooks set url = 'https://sample.invalid/hook', paused_until = null`);
    return rehearsals.filter(({ body }) => !/https:[^"]*example\.com/.test(JSON.stringify(body) ?? ''));
  } finally {
    await t.app.close();
    await engine.close();
  }
}
