import { fileURLToPath } from 'node:url';
import { buildApp } from '#server/app/build-app.ts';
import { createDesk } from '#server/app/create-desk.ts';
import { systemClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import type { Engine } from '#server/platform/database/engine.ts';
import { migrate } from '#server/platform/database/migrations.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createLog } from '#server/platform/log.ts';
import { freePort } from '../../drills/support/stage.ts';
import { connect, type Connection } from '../measure.ts';
import { loadSales } from '../sales/load.ts';
import { startServer, type Server } from '../servers.ts';
import type { Query } from '../tables.ts';
import type { Workload } from '../workload.ts';
import { addHoursAndRules } from './features.ts';
import { loadDesk, type LoadedBrand } from './load.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/server/main.js', import.meta.url));

export interface RunningDesk extends Server {
  origin: string;
  brand: LoadedBrand;
  /** Starts the brand's routes. */
  path: string;
  /** A connection as the owner. */
  open: () => Connection;
}

/** Without `databaseUrl`, it is the embedded database in `folder`. */
export interface Place {
  folder: string;
  databaseUrl?: string;
}

/** A live desk's defaults, but for the limit on requests from one address. */
const settingsFor = ({ folder, databaseUrl }: Place, port: number): Record<string, string | undefined> => ({
  PUBLIC_URL: `http://127.0.0.1:${port}`,
  PORT: String(port),
  DATA_DIR: folder,
  DATABASE_URL: databaseUrl,
  RATE_LIMITS: 'off',
  NIGHTLY_BACKUPS: 'off',
});

export async function withDesk<T>(
  place: Place,
  work: (desk: Desk, engine: Engine) => Promise<T>,
): Promise<T> {
  const config = { ...loadConfig(settingsFor(place, 1)), databaseConnections: 1 };
  const engine = await openDatabase(config);
  try {
    await migrate(engine.db);
    return await work(await createDesk(config, engine.db, systemClock, createLog('error')), engine);
  } finally {
    await engine.close();
  }
}

export const pathOf = ({ id }: { id: number }): string => `/api/brands/${id}`;

const asOwner = (origin: string, brand: LoadedBrand): Connection =>
  connect(origin, () => ({ authorization: `Bearer ${brand.tokens[0]}` }));

async function serving<T>(
  desk: Desk,
  brand: LoadedBrand,
  work: (owner: Connection) => Promise<T>,
): Promise<T> {
  const app = await buildApp(desk);
  const owner = asOwner(await app.listen({ host: '127.0.0.1', port: 0 }), brand);
  return work(owner).finally(() => owner.close().then(() => app.close()));
}

/** Serves a loaded desk from this process, with no sweeps, while `work` calls it. */
export const inProcess = <T>(
  place: Place,
  brand: LoadedBrand,
  work: (owner: Connection) => Promise<T>,
): Promise<T> => withDesk(place, (desk) => serving(desk, brand, work));

export const fillDesk = (place: Place, workload: Workload): Promise<LoadedBrand> =>
  withDesk(place, async (desk, engine) => {
    const query: Query = (text, values) => engine.query(text, values);
    const brand = await loadDesk(desk, query, workload);
    const { rules, sales } = workload.features;
    if (sales) await loadSales(query, brand.id, sales);
    await query('set session_replication_role = origin');
    if (rules) await serving(desk, brand, (owner) => addHoursAndRules(owner, pathOf(brand), workload, rules));
    await (engine.maintain?.() ?? query('vacuum analyze').then(() => query('checkpoint')));
    return brand;
  });

/** Runs the built program, as an operator would. */
export async function startDesk(place: Place, brand: LoadedBrand): Promise<RunningDesk> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await startServer(process.execPath, [PROGRAM, 'serve'], {
    env: settingsFor(place, port),
    folder: place.folder,
    readyAt: `${origin}/healthz`,
  });
  return { ...server, origin, brand, path: pathOf(brand), open: () => asOwner(origin, brand) };
}
