import PgBoss from 'pg-boss';
import type { Engine } from './database/engine.ts';
import type { Desk } from './desk.ts';

/** Does whatever is due by the desk's clock. It must be safe to run at any time, and twice. */
export type Sweep = (desk: Desk) => Promise<void>;

/** Runs every sweep, even past one that fails, and then reports the failures. */
export async function runSweeps(desk: Desk, sweeps: readonly Sweep[]): Promise<void> {
  const failures: unknown[] = [];
  for (const sweep of sweeps) await sweep(desk).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw new AggregateError(failures, 'A sweep failed');
}

/** Starts the background work, and returns the function that stops it. */
export async function startJobs(
  desk: Desk,
  engine: Engine,
  sweeps: readonly Sweep[],
): Promise<() => Promise<void>> {
  const report = (err: unknown): void => desk.log.error({ err }, 'Background work failed');
  const boss = new PgBoss({ db: { executeSql: (text, values) => engine.query(text, values) } });
  await boss.on('error', report).start();

  const schedule = async (name: string, cron: string, work: () => Promise<void>): Promise<void> => {
    await boss.createQueue(name, { name, policy: 'stately' });
    await boss.schedule(name, cron);
    // Whatever fell due while the desk was down does not wait for the schedule.
    await boss.send(name, {});
    await boss.work(name, { pollingIntervalSeconds: 10 }, () => work().catch(report));
  };
  await schedule('sweeps', '* * * * *', () => runSweeps(desk, sweeps));
  if (engine.maintain) await schedule('maintenance', '*/15 * * * *', engine.maintain);
  return () => boss.stop({ timeout: 10_000 });
}
