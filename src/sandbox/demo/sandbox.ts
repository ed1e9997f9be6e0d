import type { FastifyInstance } from 'fastify';
import { contracts } from '#contracts/index.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { guards } from '#server/app/access/guards.ts';
import { relayHeardSince } from '#server/grid/outbox/outbox.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createRouter } from '#server/platform/http/router.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { isPaired } from '../rez-device.ts';
import { openClock } from './clock.ts';
import { networkTo } from './network.ts';
import { populateOnce, prepareOperatorObjects } from './populate.ts';
import { sandboxRoutes } from './routes.ts';
import { until } from './until.ts';
import { World } from './world.ts';

export interface Sandbox {
  /** The desk must run on this clock. */
  clock: Clock;
  /** Seeds a new database and adds the sandbox's routes. Call it before the app listens. */
  attach(desk: Desk, app: FastifyInstance): Promise<AttachedSandbox>;
}

export interface AttachedSandbox {
  /** Starts the scripts, and resolves once the relay is working. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

export async function openSandbox(db: Database): Promise<Sandbox> {
  const clock = await openClock(db);
  return {
    clock,
    async attach(desk, app) {
      await populateOnce(desk);
      await prepareOperatorObjects(desk);
      const unplug = new AbortController();
      const world = new World(desk, networkTo(desk.config, unplug.signal));
      let ready = false;

      sandboxRoutes(createRouter(app, desk, contracts, guards), world, clock);
      app.addHook('onRequest', async ({ routeOptions: { url = '' } }) => {
        if (ready || !/^\/(healthz|api\/sandbox\/)/.test(url)) return;
        throw new Refusal(503, 'starting', 'The demo is still starting.');
      });
      // What the sandbox has shown must still be there after a restart.
      app.addHook('preSerialization', async ({ routeOptions: { url } }) => {
        if (url?.startsWith('/api/sandbox/')) await world.saved;
      });

      return {
        async start() {
          const since = clock.now();
          await world.load();
          const { relay } = world;
          ready = await until(
            desk,
            async () => isPaired(relay) && (await relayHeardSince(desk, since)),
            MINUTE,
          );
          if (!ready) throw new StartupError(`The demo's relay did not start. ${relay.hoverText}`);
        },
        async stop() {
          unplug.abort();
          world.storeAvatars.stop();
          // A sender that is asleep has sent its IM. Once it has said so, the next start will not send it again.
          clock.finishSleeps();
          for (const object of world.grid.objects) world.grid.remove(object);
          await world.saved;
        },
      };
    },
  };
}
