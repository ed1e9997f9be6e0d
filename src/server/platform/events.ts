import type { LiveMessage } from '#contracts/live.ts';
import type { Clock } from './clock.ts';

/** Names a set of open sockets. */
export type Audience = `user:${number}` | `customer:${number}` | `session:${string}`;

/** Things that happened, announced once they are committed. Plain JSON, so they can cross processes. */
export type DeskEvent =
  | { type: 'live'; to: Audience[]; message: LiveMessage }
  | { type: 'sessions-ended'; sessions: string[] }
  | { type: 'job-queued' }
  | { type: 'job-done'; jobId: number }
  | { type: 'stopping' };

export interface Events {
  emit(event: DeskEvent): void;
  /** Returns a function that stops listening. */
  listen(listener: (event: DeskEvent) => void): () => void;
}

export function createEvents(onError: (error: unknown) => void): Events {
  const listeners = new Set<(event: DeskEvent) => void>();
  return {
    emit(event) {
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

/** Resolves true at the first matching event, and false when time runs out or the desk stops. */
export function waitForEvent(
  { events, clock }: { events: Events; clock: Clock },
  matches: (event: DeskEvent) => boolean,
  timeoutMs: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (matched: boolean): void => {
      stopListening();
      cancelTimer();
      resolve(matched);
    };
    const cancelTimer = clock.after(timeoutMs, () => finish(false));
    const stopListening = events.listen((event) => {
      if (event.type === 'stopping') finish(false);
      else if (matches(event)) finish(true);
    });
  });
}
