import { setTimeout } from 'node:timers/promises';
import { sweep } from '#server/app/sweeps.ts';
import { addHoursAndRules, addReminderRule } from '../desk/features.ts';
import { deskOperations } from '../desk/operations.ts';
import { IDLE_MS } from '../desk/run.ts';
import { fillDesk, pathOf, startDesk, withDesk, type Place, type RunningDesk } from '../desk/start.ts';
import { connect, inTurns, OPERATIONS, percentiles, rounded, type Connection } from '../measure.ts';
import { inScratch, withPostgres } from '../servers.ts';
import { ALL_FEATURES, createWorkload, type Workload } from '../workload.ts';
import { copyBrand, type Copy } from './load.ts';

const TICKETS = 1000;
const SWEEPS = 10;

/** Calls each brand as its owner. */
function asOwners({ origin }: RunningDesk, brands: Copy[]): Connection {
  const tokens = new Map(brands.map(({ id, tokens: [owner] }) => [String(id), owner]));
  return connect(origin, (path) => ({ authorization: `Bearer ${tokens.get(path.split('/')[3] ?? '')}` }));
}

/** Each request to the full desk is for another brand. */
async function compare(
  alone: RunningDesk,
  full: RunningDesk,
  brands: Copy[],
  workload: Workload,
): Promise<object> {
  const owners = asOwners(full, brands);
  for (const brand of brands) {
    await addHoursAndRules(owners, pathOf(brand), workload, workload.features.rules);
    await addReminderRule(owners, pathOf(brand));
  }
  await owners.close();
  const ofAlone = deskOperations(alone.path, workload);
  const ofEach = brands.map((brand) => deskOperations(pathOf(brand), workload, brand.numbering));
  console.log('Measuring…');
  await setTimeout(IDLE_MS);

  const figures: Record<string, object> = {};
  let turn = 0;
  for (const name of OPERATIONS) {
    const [one, many] = await inTurns([
      { open: alone.open, operation: ofAlone[name] },
      {
        open: () => asOwners(full, brands),
        operation: async (connection) => ofEach[turn++ % ofEach.length]?.[name](connection),
      },
    ]);
    figures[name] = { one: one?.p50, many: many?.p50, ratio: rounded((many?.p50 ?? 0) / (one?.p50 ?? 0)) };
  }
  console.table(figures);
  return figures;
}

const timeSweeps = (place: Place): Promise<object> =>
  withDesk(place, async (desk) => {
    const times: number[] = [];
    while (times.length < SWEEPS) {
      const start = performance.now();
      await sweep(desk);
      times.push(performance.now() - start);
    }
    return percentiles(times);
  });

const somewhere = <T>(work: (place: Place) => Promise<T>): Promise<T> =>
  withPostgres(({ url }) => inScratch((folder) => work({ folder, databaseUrl: url })));

/** On PostgreSQL, a desk of many brands against a desk of one. */
export const benchBrands = (count: number): Promise<object> =>
  somewhere((small) =>
    somewhere(async (large) => {
      console.log(`postgres: loading ${count} brands of ${TICKETS} tickets…`);
      const workload = createWorkload(TICKETS, { ...ALL_FEATURES, sales: 0 });
      const first = await fillDesk(large, workload);
      const brands = await withDesk(large, (desk, engine) =>
        copyBrand(desk, (text, values) => engine.query(text, values), count - 1),
      );
      const alone = await startDesk(small, await fillDesk(small, workload));
      const full = await startDesk(large, first);
      const figures = await compare(alone, full, brands, workload).finally(() =>
        Promise.all([alone.stop(), full.stop()]),
      );
      const sweeps = await timeSweeps(large);
      console.log("A minute's sweeps:", sweeps);
      return { ...figures, sweeps };
    }),
  );
