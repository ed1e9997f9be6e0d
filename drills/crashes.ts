import { setTimeout as sleep } from 'node:timers/promises';
import { openForBusiness } from './support/cast.ts';
import { DeskProcess } from './support/desk-process.ts';
import { until, type Stage } from './support/stage.ts';
import { verifyWrites } from './support/verify.ts';
import { Workload } from './support/workload.ts';

/** Kills the desk again and again while it writes, on each engine. */
export function crashes(stage: Stage): Promise<void> {
  return stage.onEachEngine(async (engine, settings) => {
    const kills = stage.isShort ? 1 : 50;
    const desk = await DeskProcess.create(stage, settings);
    const { cast, relay } = await openForBusiness(stage, desk);
    const workload = new Workload(cast, () => desk.url);

    let interrupted = 0;
    for (let kill = 0; kill < kills; kill++) {
      await workload.isServed();
      await sleep(stage.dice.below(400));
      interrupted += await until('a write is under way', () => workload.inFlight);
      await desk.stop('SIGKILL');
      await desk.start();
    }
    console.log(`${engine}: ${kills} kills met ${interrupted} writes under way.`);
    console.log(`  ${await verifyWrites(desk, cast, workload, [relay])}`);
  });
}
