import type { FastifyInstance } from 'fastify';
import type { Desk } from '#server/platform/desk/desk.ts';
import { forwardOneNotice } from './forward.ts';
import { readSomeNotices } from './read-notices.ts';

/** Repeats `step` for a brand while it finds work, each time its notices fall due. No brand waits for another. */
function startWorker(
  app: FastifyInstance,
  desk: Desk,
  step: (desk: Desk, brandId: number) => Promise<boolean>,
): void {
  const working = new Map<number, Promise<void>>();
  const woken = new Set<number>();

  async function work(brandId: number): Promise<void> {
    try {
      while (!desk.events.isStopping() && woken.delete(brandId))
        if (await step(desk, brandId)) woken.add(brandId);
    } catch (err) {
      desk.log.error({ err }, 'Handling notices of sales failed');
    }
    working.delete(brandId);
  }

  const stopListening = desk.events.listen((event) => {
    if (event.type !== 'notices-due' || desk.events.isStopping()) return;
    woken.add(event.brandId);
    if (!working.has(event.brandId)) working.set(event.brandId, work(event.brandId));
  });
  app.addHook('onClose', async () => {
    stopListening();
    await Promise.all(working.values());
  });
}

/** Reads notices, and passes them on, until the app closes. A sweep wakes them for what a crash left. */
export function startNoticeWorkers(app: FastifyInstance, desk: Desk): void {
  startWorker(app, desk, readSomeNotices);
  startWorker(app, desk, forwardOneNotice);
}
