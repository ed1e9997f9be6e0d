import { setTimeout } from 'node:timers/promises';
import type { Measure, Operations, Results } from '../measure.ts';
import { inScratch, withPostgres } from '../servers.ts';
import type { Workload } from '../workload.ts';
import { withFloor } from './floor.ts';
import { deskOperations } from './operations.ts';
import { measureExport, measureReads } from './scale.ts';
import { fillDesk, startDesk, type RunningDesk } from './start.ts';

/** Long enough for the first sweeps to end and their garbage to be collected. */
export const IDLE_MS = 20_000;

export interface Parts {
  /** Also queue counts, mixed search, insights and the export. */
  scale?: boolean;
  browser?: boolean;
  floor?: boolean;
}

async function benchDesk(
  desk: RunningDesk,
  workload: Workload,
  measure: Measure,
  { scale, browser }: Parts = {},
): Promise<Results> {
  try {
    await setTimeout(IDLE_MS);
    const more = {
      memory: { idle_mb: desk.memory() },
      ...(scale && { export: await measureExport(desk), ...(await measureReads(desk, workload)) }),
    };
    const results = await measure({ open: desk.open, operations: deskOperations(desk.path, workload) });
    // Loaded on demand, as Playwright refuses to share a process with the copy of another checkout.
    const inBrowser = browser && (await (await import('./browser.ts')).measureInBrowser(desk, workload));
    return { ...results, ...more, ...inBrowser };
  } finally {
    await desk.stop();
  }
}

export const benchOnPostgres = (workload: Workload, measure: Measure, parts: Parts): Promise<Results> =>
  withPostgres(({ url }) =>
    inScratch(async (folder) => {
      const place = { folder, databaseUrl: url };
      const brand = await fillDesk(place, workload);
      const bench = async (floor?: Operations): Promise<Results> =>
        benchDesk(
          await startDesk(place, brand),
          workload,
          (subject) => measure({ ...subject, floor }),
          parts,
        );
      return parts.floor ? withFloor(place, brand, workload, bench) : bench();
    }),
  );

export const benchEmbedded = (workload: Workload, measure: Measure): Promise<Results> =>
  inScratch(async (folder) =>
    benchDesk(await startDesk({ folder }, await fillDesk({ folder }, workload)), workload, measure),
  );

export const benchInbox = (workload: Workload): Promise<object> =>
  withPostgres(({ url }) =>
    inScratch(async (folder) => {
      const place = { folder, databaseUrl: url };
      const desk = await startDesk(place, await fillDesk(place, workload));
      try {
        await setTimeout(IDLE_MS);
        const figures = await (await import('./browser.ts')).measureInBrowser(desk);
        console.log(figures);
        return figures;
      } finally {
        await desk.stop();
      }
    }),
  );
