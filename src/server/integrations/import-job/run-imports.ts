import { eq, inArray } from 'drizzle-orm';
import { isDatabaseOutage } from '#server/platform/database/outage.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { importHistory } from '../history/import-history.ts';
import { undoImport } from '../history/undo.ts';
import { importSales } from '../imports/import-sales.ts';
import { endImports, endUndoing, UNDER_WAY } from '../imports/life-cycle.ts';
import { imports, type ImportRow } from '../imports/schema.ts';

interface Job {
  file: ImportRow;
  steps: AsyncGenerator<void>;
}

async function beginJob(desk: Desk, id: number): Promise<Job | undefined> {
  const [file] = await desk.db.select().from(imports).where(eq(imports.id, id));
  if (!file) return undefined;
  const work = file.status === 'undoing' ? undoImport : file.source === 'sales' ? importSales : importHistory;
  return { file, steps: work(desk, file) };
}

/** Returns whether the job has more to do. */
async function takeStep(desk: Desk, { file, steps }: Job): Promise<boolean> {
  try {
    return !(await steps.next()).done;
  } catch (err) {
    // The next run carries on.
    if (isDatabaseOutage(err)) throw err;
    if (!(err instanceof Refusal)) desk.log.error({ err }, 'An import failed');
    const error =
      err instanceof Refusal
        ? err.message
        : 'Something went wrong on our side. Upload the file again: nothing is added twice.';
    if (file.status === 'undoing')
      await endUndoing(desk, file, 'Something went wrong on our side. Undo it again for the rest.');
    else await endImports(desk, eq(imports.id, file.id), { status: 'failed', error });
    return false;
  }
}

/** Carries on every import that is under way, a step of each in turn, until none is left. One process runs it at a time. */
export async function runImports(desk: Desk): Promise<void> {
  let jobs = new Map<string, Job>();
  do {
    const underWay = await desk.db
      .select({ id: imports.id, status: imports.status })
      .from(imports)
      .where(inArray(imports.status, UNDER_WAY));
    const before = jobs;
    jobs = new Map();
    for (const { id, status } of underWay) {
      const job = before.get(status + id) ?? (await beginJob(desk, id));
      if (job && (await takeStep(desk, job))) jobs.set(status + id, job);
    }
  } while (jobs.size > 0 && !desk.events.isStopping());
}
