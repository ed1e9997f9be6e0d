import { setTimeout } from 'node:timers/promises';
import type { Measure, Results } from '../measure.ts';
import { inScratch, withPostgres } from '../servers.ts';
import type { Workload } from '../workload.ts';

import { deskOperations } from './operations.ts';
import { measureExport, measureReads } from './scale.ts';
import { fillDesk, startDesk, type Place } from './start.ts';

/** Long enough for the first sweeps to end and their garbage to be collected. */
const IDLE_MS = 20_000;

export interface Parts {
  /** Also queue counts, mixed search, insights and the export. */
  scale?: boolean;
  browser?: boolean;
}

async function benchDesk(
  place: Place,
  workload: Workload,
  measure: Measure,
  { scale, browser }: Parts = {},
): Promise<Results> {
  const desk = await startDesk(place, await fillDesk(place, workload));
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
    inScratch((folder) => benchDesk({ folder, databaseUrl: url }, workload, measure, parts)),
  );

export const benchEmbedded = (workload: Workload, measure: Measure): Promise<Results> =>
  inScratch((folder) => benchDesk({ folder }, workload, measure));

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
