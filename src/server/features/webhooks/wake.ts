import type { Desk } from '#server/platform/desk.ts';

export const WAKE = 'job-queued';

/** Inside a transaction, the courier wakes after the commit. */
export function wakeCourier({ events }: Desk): void {
  events.emit({ type: WAKE });
}
