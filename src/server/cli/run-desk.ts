import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app.ts';
import { openBilling } from '../features/subscriptions/open-billing.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { openDatabase } from '../platform/database/open.ts';
import { createDesk, type Desk } from '../platform/desk.ts';
import { startJobs } from '../platform/jobs.ts';
import { StartupError } from '../platform/startup-error.ts';
import { SWEEPS } from '../sweeps.ts';
import { answerCommand } from './operator-link.ts';

type Stop = () => Promise<unknown>;

async function listen(app: FastifyInstance, { host, port }: Config): Promise<void> {
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE')
      throw new StartupError(`PORT ${port} is in use. Set PORT to a free one.`);
    if (error.syscall) throw new StartupError(`HOST ${host} and PORT ${port} cannot be used: ${error.code}.`);
    throw error;
  });
}

/** Starts a desk, which `stop` ends: requests in flight finish, then the database closes. */
export async function runDesk(config: Config): Promise<{ desk: Desk; stop: Stop }> {
  const started: Stop[] = [];
  const stop = async (): Promise<void> => {
    for (const stopPart of started.splice(0).toReversed()) await stopPart();
  };
  try {
    const demo = config.mode === 'demo' ? import('#sandbox/demo/sandbox.ts') : undefined;
    const engine = await openDatabase(config);
    started.push(() => engine.close());
    const sandbox = await (await demo)?.openSandbox(engine.db);
    const desk = await createDesk(config, engine.db, sandbox?.clock ?? systemClock);
    await openBilling(desk);
    if (!sandbox) engine.onCommand?.((command) => answerCommand(desk, command));
    const app = await buildApp(desk);
    const grid = await sandbox?.attach(desk, app);
    started.push(() => app.close());
    await listen(app, config);
    if (grid) {
      started.push(() => grid.stop());
      await grid.start();
    }
    // The scheduler is slow to start, and nothing in the demo waits for it.
    const jobs = startJobs(desk, engine, SWEEPS);
    started.push(grid ? async () => (await jobs)() : await jobs);
    return { desk, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
