import type { PGlite } from '@electric-sql/pglite';
import { SECOND } from '#contracts/platform/time.ts';
import type { FailFastPGlite } from './fail-fast-pglite.ts';
import { DatabaseDown } from './outage.ts';

/** Starting blocks the process for a moment, so it is not tried for every request. */
const RETRY_PAUSE = 2 * SECOND;

export interface Instance {
  alive: () => Promise<PGlite>;
  close: () => Promise<void>;
}

/** Holds a PGlite, and starts another in its place when it has died. That one recovers from its log. */
export function restarting(first: FailFastPGlite, start: () => Promise<FailFastPGlite>): Instance {
  let current = first;
  let attempt: Promise<FailFastPGlite> | undefined;

  async function restart(): Promise<FailFastPGlite> {
    try {
      current.abandon();
      current = await start();
      attempt = undefined;
      return current;
    } catch (cause) {
      setTimeout(() => (attempt = undefined), RETRY_PAUSE).unref();
      throw new DatabaseDown('The embedded database stopped, and cannot start again yet', { cause });
    }
  }

  return {
    alive: async () => (current.failure ? (attempt ??= Promise.resolve().then(restart)) : current),
    async close() {
      await attempt?.catch(() => {});
      if (current.failure) current.abandon();
      else await current.close();
    },
  };
}
