import { and, asc, eq, lte } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { theRow } from '../database/engine.ts';
import type { Desk, Tx } from '../desk/desk.ts';
import { runSweeps, type Sweep } from './jobs.ts';
import { unfinishedJobs } from './schema.ts';

/** Work that is too long for one transaction, in which it would hold up everyone on the embedded database. */
export interface LongJob<Details> {
  name: string;
  /** Whether the sweep runs it once more, a few minutes later. */
  runsTwice?: true;
  /** Does whatever is left, in short transactions. It must be safe to run again, even at the same time. */
  run: (desk: Desk, details: Details) => Promise<void>;
}

/** Until then, whoever began it is taken to be at work on it. */
const RESUME_AFTER = 5 * MINUTE;

async function finish<Details>(
  desk: Desk,
  job: LongJob<Details>,
  id: number,
  details: Details,
): Promise<void> {
  await job.run(desk, details);
  await desk.db.delete(unfinishedJobs).where(eq(unfinishedJobs.id, id));
}

/** The job runs once this transaction has committed, and before `transact` returns. `details` are stored as JSON. */
export async function beginLongJob<Details>(tx: Tx, job: LongJob<Details>, details: Details): Promise<void> {
  const values = { name: job.name, details, begun_at: tx.clock.now() };
  const { id } = theRow(await tx.db.insert(unfinishedJobs).values(values).returning());
  tx.afterCommit((desk) => (job.runsTwice ? job.run(desk, details) : finish(desk, job, id, details)));
}

/** The sweep that finishes the jobs of this kind that a crash or an outage broke off. */
export function resuming<Details>(job: LongJob<Details>): Sweep {
  return async (desk) => {
    const isLeft = lte(unfinishedJobs.begun_at, later(desk.clock.now(), -RESUME_AFTER));
    const left = await desk.db
      .select()
      .from(unfinishedJobs)
      .where(and(eq(unfinishedJobs.name, job.name), isLeft))
      .orderBy(asc(unfinishedJobs.id));
    await runSweeps(
      desk,
      left.map(
        ({ id, details }) =>
          () =>
            finish(desk, job, id, details as Details),
      ),
    );
  };
}
