import type { LiveMessage } from '#contracts/platform/live.ts';
import type { Clock } from '../clock.ts';

/** Names a set of open sockets. */
export type Audience = 'staff' | `user:${number}` | `customer:${number}` | `session:${string}`;

/** Things that happened, announced once they are committed. Plain JSON, so they can cross processes. */
export type DeskEvent =
  | { type: 'live'; to: Audience[]; message: LiveMessage }
  | { type: 'sessions-ended'; sessions: string[] }
  | { type: 'job-queued'; forAvatarOf?: number }
  | { type: 'redelivery-due'; brandId: number }
  | { type: 'job-done'; jobId: number }
  | { type: 'backup-wanted' }
  | { type: 'import-started' }
  | { type: 'withdrawn' }
  | { type: 'refund-due'; brandId: number }
  | { type: 'webhooks-due' }
  | { type: 'notices-due'; brandId: number }
  /** Events from another process may have been lost, so whatever rests on them must be read afresh. */
  | { type: 'events-missed' }
  | { type: 'stopping' };

export interface Events {
  emit(event: DeskEvent): void;
  /** Returns a function that stops listening. */
  listen(listener: (event: DeskEvent) => void): () => void;
  /** Whether `stopping` has been emitted. */
  isStopping(): boolean;
}

export function createEvents(onError: (error: unknown) => void): Events {
  const listeners = new Set<(event: DeskEvent) => void>();
  let stopping = false;
  return {
    isStopping: () => stopping,
    emit(event) {
      stopping ||= event.type === 'stopping';
      for (const listener of listeners) {
        try {
          listener(event);
        } catch (error) {
          onError(error);
        }
      }
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

interface Wait<T> {
  /** The events after which it is worth looking again. */
  wakesOn: (event: DeskEvent) => boolean;
  timeoutMs: number;
  /** Gives the result, or else nothing. It may call `lookAgainAt` with a time at which there will be one. */
  look: (lookAgainAt: (time: Date) => void) => Promise<T | undefined>;
}

/**
 * Looks until there is a result, time runs out or the desk stops. It listens from before the first look, so
 * an event that comes during one is not missed.
 */
export async function waitFor<T>(
  { events, clock }: { events: Events; clock: Clock },
  { wakesOn, timeoutMs, look }: Wait<T>,
): Promise<T | undefined> {
  const deadline = clock.now().getTime() + timeoutMs;
  let woken = false;
  let endPause: (() => void) | undefined;
  const stopListening = events.listen((event) => {
    if (event.type !== 'stopping' && event.type !== 'events-missed' && !wakesOn(event)) return;
    woken = true;
    endPause?.();
  });
  const pause = (ms: number): Promise<void> =>
    new Promise((resolve) => {
      const cancel = clock.after(ms, resolve);
      endPause = () => {
        cancel();
        resolve();
      };
    });
  try {
    while (!events.isStopping()) {
      woken = false;
      let next = deadline;
      const result = await look((time) => (next = Math.min(next, time.getTime())));
      if (result !== undefined || clock.now().getTime() >= deadline) return result;
      if (!woken) await pause(Math.max(0, next - clock.now().getTime()));
    }
    return undefined;
  } finally {
    stopListening();
  }
}
