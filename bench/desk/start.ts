import { fileURLToPath } from 'node:url';
import { createDesk } from '#server/app/create-desk.ts';
import { systemClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import { migrate } from '#server/platform/database/migrations.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { freePort } from '../../drills/support/stage.ts';
import { connect, type Connection } from '../measure.ts';
import { startServer, type Server } from '../servers.ts';
import type { Query } from '../tables.ts';
import type { Workload } from '../workload.ts';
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

export async function fillDesk(place: Place, workload: Workload): Promise<LoadedBrand> {
  const config = { ...loadConfig(settingsFor(place, 1)), databaseConnections: 1 };
  const engine = await openDatabase(config);
  try {
    await migrate(engine.db);
    const query: Query = (text, values) => engine.query(text, values);
    const brand = await loadDesk(await createDesk(config, engine.db, systemClock), query, workload);
    await (engine.maintain?.() ?? query('vacuum analyze').then(() => query('checkpoint')));
    return brand;
  } finally {
    await engine.close();
  }
}

/** Runs the built program, as an operator would. */
export async function startDesk(place: Place, brand: LoadedBrand): Promise<RunningDesk> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await startServer(process.execPath, [PROGRAM, 'serve'], {
    env: settingsFor(place, port),
    folder: place.folder,
    readyAt: `${origin}/healthz`,
  });
  const open = (): Connection => connect(origin, { authorization: `Bearer ${brand.tokens[0]}` });
  return { ...server, origin, brand, path: `/api/brands/${brand.id}`, open };
}
