import { sql } from 'drizzle-orm';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import type { Engine } from '../database/engine.ts';
import { changeSetting } from '../database/settings.ts';
import type { Desk } from '../desk/desk.ts';
import type { DeskEvent } from '../desk/events.ts';

/** Does whatever is due by the desk's clock. It must be safe to run at any time, and twice. */
export type Sweep = (desk: Desk) => Promise<void>;

/** Runs every sweep, even past one that fails, and then reports the failures. */
export async function runSweeps(desk: Desk, sweeps: readonly Sweep[]): Promise<void> {
  const failures: unknown[] = [];
  for (const sweep of sweeps) await sweep(desk).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw new AggregateError(failures, 'A sweep failed');
}

export interface Job {
  name: string;
  everyMinutes: number;
  /** Whether it also runs at the start, for what fell due while the desk was down. */
  atStart?: boolean;
  /** An event that runs it at once. */
  wakesOn?: DeskEvent['type'];
  run: () => Promise<void>;
}

const STOP_TIMEOUT = 10 * SECOND;

/** True for the first process to ask in each period. It goes by the database's clock, which they share. */
function claimPeriod({ db }: Desk, { name, everyMinutes }: Job): Promise<boolean> {
  return changeSetting(
    db,
    `job:${name}`,
    sql`floor(extract(epoch from now()) / 60 / ${everyMinutes}::int)::text`,
  );
}

/** Runs a job if it is due or `forced`, and no other process is running it. */
export function takeTurn(desk: Desk, engine: Engine, job: Job, forced = false): Promise<void> {
  return engine.alone(job.name, async () => {
    if (!(await claimPeriod(desk, job)) && !forced) return;
    const began = Date.now();
    await job.run();
    desk.log.debug({ job: job.name, began, ended: Date.now() }, 'Ran a job');
  });
}

function schedule(desk: Desk, engine: Engine, job: Job): () => Promise<void> {
  const period = job.everyMinutes * MINUTE;
  let turns = Promise.resolve();
  let isWaiting = false;
  let stopped = false;
  const queueTurn = (forced: boolean): void => {
    if (isWaiting && !forced) return;
    isWaiting = true;
    turns = turns
      .then(() => {
        isWaiting = false;
        return stopped ? undefined : takeTurn(desk, engine, job, forced);
      })
      .catch((err: unknown) => desk.log.error({ err, job: job.name }, 'Background work failed'));
  };

  let timer: NodeJS.Timeout;
  const waitForPeriod = (): void => {
    // A little late, in case this machine's clock is ahead of the database's.
    timer = setTimeout(() => (queueTurn(false), waitForPeriod()), period - (Date.now() % period) + SECOND);
  };
  waitForPeriod();
  if (job.atStart) queueTurn(true);
  const stopListening = desk.events.listen(({ type }) => type === job.wakesOn && queueTurn(true));
  return () => {
    stopped = true;
    clearTimeout(timer);
    stopListening();
    return turns;
  };
}

/** Starts the background work, and returns the function that stops it. */
export function startJobs(desk: Desk, engine: Engine, jobs: readonly Job[]): () => Promise<void> {
  const stops = jobs.map((job) => schedule(desk, engine, job));
  return async () => {
    const gaveUp = new Promise((resolve) => setTimeout(resolve, STOP_TIMEOUT).unref());
    await Promise.race([Promise.all(stops.map((stop) => stop())), gaveUp]);
  };
}
