import type { FastifyInstance } from 'fastify';
import type { Desk } from '#server/platform/desk/desk.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { deliverNext, waitingWebhooks } from './deliver.ts';

/** Requests in flight from one process. Each webhook has at most one of them. */
const MAX_IN_FLIGHT = 16;

/** Inside a transaction, the courier wakes after the commit. */
export function wakeCourier({ events }: Desk): void {
  events.emit({ type: 'webhooks-due' });
}

/** Sends deliveries as they fall due, until the app closes. After an error it rests until it is next woken. */
export function startCourier(app: FastifyInstance, desk: Desk): void {
  const inFlight = new Map<number, Promise<void>>();
  let looking = Promise.resolve();
  let isLookQueued = false;
  let cancelTimer: (() => void) | undefined;
  const report = (err: unknown): void => desk.log.error({ err }, 'Delivering webhooks failed');

  function send(id: number): void {
    const sending = deliverNext(desk, id).finally(() => inFlight.delete(id));
    inFlight.set(id, sending.then(wake, report));
  }

  async function look(): Promise<void> {
    isLookQueued = false;
    if (desk.events.isStopping()) return;
    const waiting = await waitingWebhooks(desk, 2 * MAX_IN_FLIGHT);
    if (waiting.length > 0 && (await heldSinceRestore(desk))) return;
    cancelTimer?.();
    for (const { id, ready_ms } of waiting.filter((webhook) => !inFlight.has(webhook.id))) {
      const wait = ready_ms - desk.clock.now().getTime();
      if (wait > 0) {
        cancelTimer = desk.clock.after(wait, wake);
        return;
      }
      if (inFlight.size < MAX_IN_FLIGHT) send(id);
    }
  }

  function wake(): void {
    if (isLookQueued) return;
    isLookQueued = true;
    looking = looking.then(look).catch(report);
  }

  const stopListening = desk.events.listen(({ type }) => type === 'webhooks-due' && wake());
  app.addHook('onClose', async () => {
    stopListening();
    await looking;
    cancelTimer?.();
    await Promise.all(inFlight.values());
  });
}
