import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { noteAddress } from '#server/grid/devices/addresses.ts';
import { runImports } from '#server/integrations/import-job/run-imports.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import type { Engine } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { startJobs, type Job } from '#server/platform/jobs/jobs.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { makeDueBackups } from '../backups/job.ts';
import { buildApp } from '../build-app.ts';
import { createDesk } from '../create-desk.ts';
import { sweep } from '../sweeps.ts';
import { saveWithdrawals } from '../withdrawals/record-file.ts';
import { openUpgraded } from './open-desk.ts';
import { answerCommands } from './running-desk.ts';

type Stop = () => Promise<unknown>;

async function listen(app: FastifyInstance, { host, port }: Config): Promise<void> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE')
      throw new StartupError(`PORT ${port} is in use. Set PORT to a free one.`);
    if (error.syscall) throw new StartupError(`HOST ${host} and PORT ${port} cannot be used: ${error.code}.`);
    throw error;
  });
}

function jobsOf(desk: Desk, { maintain }: Engine): Job[] {
  return [
    { name: 'sweeps', everyMinutes: 1, atStart: true, run: () => sweep(desk) },
    {
      name: 'withdrawals',
      everyMinutes: 1,
      atStart: true,
      wakesOn: 'withdrawn',
      run: () => saveWithdrawals(desk),
    },
    { name: 'backups', everyMinutes: 1, wakesOn: 'backup-wanted', run: () => makeDueBackups(desk) },
    {
      name: 'imports',
      everyMinutes: 1,
      atStart: true,
      wakesOn: 'import-started',
      run: () => runImports(desk),
    },
    ...(maintain ? [{ name: 'maintenance', everyMinutes: 15, run: maintain }] : []),
  ];
}

/** Starts a desk, which `stop` ends: requests in flight finish, then the database closes. */
export async function runDesk(config: Config): Promise<{ desk: Desk; stop: Stop }> {
  // Left alone, V8 lets the garbage of a long job, such as an import, grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=40');
  const started: Stop[] = [];
  const stop = async (): Promise<void> => {
    for (const stopPart of started.splice(0).toReversed()) await stopPart();
  };
  try {
    const demo = config.mode === 'demo' ? import('#sandbox/demo/sandbox.ts') : undefined;
    const engine = await openUpgraded(config);
    started.push(() => engine.close());
    const sandbox = await (await demo)?.openSandbox(engine.db);
    const desk = await createDesk(config, engine.db, sandbox?.clock ?? systemClock);
    if (config.databaseUrl) {
      const { shareEvents } = await import('#server/platform/live/share-events.ts');
      started.push(await shareEvents({ ...desk, clock: systemClock }, config.databaseUrl));
    }
    await openBilling(desk);
    if (config.mode === 'live') await noteAddress(desk);
    engine.onCommand?.(answerCommands(desk));
    const app = await buildApp(desk);
    const grid = await sandbox?.attach(desk, app);
    started.push(() => app.close());
    await listen(app, config);
    if (grid) {
      started.push(() => grid.stop());
      await grid.start();
    }
    started.push(startJobs(desk, engine, jobsOf(desk, engine)));
    return { desk, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
